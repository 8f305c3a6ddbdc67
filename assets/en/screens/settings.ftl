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
settings-default-colours = Default
settings-contrast = High contrast
settings-contrast-note = safe for colour-blind players
settings-no-colours = None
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
settings-sample-chosen = chosen
settings-sample-taken = taken
settings-sample-hint = hint
