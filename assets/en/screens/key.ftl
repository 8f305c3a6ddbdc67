# The names of keys, and what the keys do that several screens share.
#
# In every file of this folder, `x` is a word or two for the footer and `x-help` is the line in the
# help. A key that a sentence names comes as a variable, so no letter is written here.

key-name-enter = Enter
key-name-space = Space
key-name-tab = Tab
key-name-escape = Esc
key-name-far = Shift ←→
key-name-pages = PgUp PgDn Home End
key-name-typing = 0-9 Space :

## Everywhere

key-back = back
key-back-help = Go back
key-help = help
key-help-help = Open or close this help
key-quit = quit
key-quit-help = Quit at once
key-repaint-help = Draw the screen again
key-suspend-help = Suspend; fg in the shell comes back

## Lists and forms

key-choose = choose
key-choose-row-help = Choose a row
key-change = change
key-change-help = Change it; a click does too
key-jump-help = Jump
key-open = open
key-start = start
key-cancel = cancel
key-scroll = scroll
key-scroll-help = Scroll
key-mistakes = mistakes
key-mistakes-help = See another mistake; a click does too

## Boards

key-choose-move-help = Choose a move; or click it, and click again to play
key-choose-cell-help = Choose a cell
key-type-move-help = Type a move; Backspace edits and Esc clears
key-large-steps-help = Choose in large steps
key-scroll-board-help = Scroll a large board
# A move, and a whole game.
key-play = play
key-play-game = play
key-review = review
key-tip = tip
key-tip-help = A tip, one step further each time
