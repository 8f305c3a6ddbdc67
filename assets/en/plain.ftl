# Plain play. Scripts read these lines by their labels, so the English must not change those.
# $typed is a move as it is typed, and $phrase the same move in words.

plain-commands = Or type hint, undo, redo, help or quit.
plain-lost-start = This start is lost for you against perfect play. Type swap to change sides.
plain-position = Position: { $position }
plain-to-move = { shared-player-start } to move.
plain-reply = Computer: { $typed } ({ $phrase })
plain-hint = Hint: { $hint }
plain-best-move = Play { $typed } ({ $phrase }).
plain-undone = Taken back.
plain-redone = Played again.
plain-swapped = Sides swapped.
plain-illegal = That is not a legal move: { $cause }. Type help for the rules.
plain-lesson-helps = A lesson teaches this: nimsum learn { $number }

## What may be typed for each command, with commas between. Those of every language always work.

plain-words-quit = quit, q, exit
plain-words-hint = hint
plain-words-help = help, ?
plain-words-undo = undo
plain-words-redo = redo
plain-words-swap = swap
