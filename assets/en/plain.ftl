# Plain play. Scripts read these lines by their labels, so the English must not change those.
# $typed is a move as it is typed, and $phrase the same move in words.

plain-commands = Or type hint, undo, redo, help or quit.
plain-commands-in-lesson = Or type hint, answer, help or quit.
plain-commands-in-practice = Or type hint, answer, skip, help or quit.
plain-commands-without-help = Or type help or quit.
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
plain-question = Question: { $question }
plain-no-tip = This question has no hint. Type answer to see the answer.
plain-no-help = There is no help here.
plain-rush = Score { $score }, lives { $lives }
plain-how-yes-or-no = Type yes or no.
plain-how-cells = Type their numbers, with spaces between them.
plain-how-pairs = Type the two numbers of each, such as 0 0, 1 2.
plain-how-groups = Type sizes of group, such as 4 1.
plain-how-number = Type a number.

## What may be typed for each command, with commas between. Those of every language always work.

plain-words-quit = quit, q, exit
plain-words-hint = hint
plain-words-help = help, ?
plain-words-undo = undo
plain-words-redo = redo
plain-words-swap = swap
plain-words-answer = answer
plain-words-skip = skip
plain-words-yes = yes, y, win
plain-words-no = no, n, loss, lose
