settings-about = Changes take effect at once. They are kept in a file that you can also edit:
settings-enter-help = Change it too
settings-on = On
settings-off = Off

settings-language = Language
# What this language calls itself.
settings-own-language = English
settings-auto = Automatic
settings-needs-utf8 = needs a UTF-8 locale
settings-colours = Colours
settings-night = Night
settings-night-note = light on a dark background
settings-day = Day
settings-day-note = dark on a light background
settings-terminal = Terminal
settings-terminal-note = keeps your terminal's own background
settings-contrast = High contrast
settings-contrast-note = safe for colour-blind players
settings-no-colours = None
settings-no-colours-note = signs and shapes alone
settings-ascii = ASCII only
settings-ascii-note = if stars and stones look wrong
settings-mouse = Mouse
settings-mouse-note = off lets the terminal select text
settings-speed = Speed
settings-speed-note = how soon the computer replies
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-hints = Hints
settings-hints-note = whether games start in hint mode

settings-sample-stone = stone
