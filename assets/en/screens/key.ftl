# The names of keys, and what the keys do that several screens share.
#
# In every file of this folder, `x` is a word or two for the footer and `x-help` is the line in the
# help. A key that a sentence names comes as a variable, so no letter is written here.

key-name-enter = Enter
key-name-space = Space
key-name-tab = Tab
key-name-escape = Esc
key-switch-input = Your keyboard is typing Korean. Switch it with the Han/Eng key.
key-name-far = Shift ←→
key-name-pages = PgUp PgDn
key-name-ends = Home End

## Everywhere

key-back = back
key-back-help = Back
key-help = help
key-help-help = Help
key-quit = quit
key-quit-help = Quit
key-repaint-help = Redraw
key-suspend-help = Suspend until fg

## Lists and forms

key-choose = choose
key-choose-row-help = Choose a row
key-change = change
key-change-help = Change it
key-jump-help = Jump
key-open = open
key-start = start
key-cancel = cancel
key-scroll = scroll
key-scroll-help = Scroll
key-mistakes = mistakes
key-mistakes-help = Another mistake

## Boards

key-choose-move-help = Choose a move
key-choose-cell-help = Choose a cell
key-type-move-help = Type a move
key-large-steps-help = Large steps
key-scroll-board-help = Scroll
# A move, and a whole game.
key-play = play
key-play-game = play
key-review = review
key-tip = tip
key-tip-help = A tip
