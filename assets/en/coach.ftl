# What a lesson or a drill asks, and what it makes of the answer. $phrase is a move's phrase.

coach-drill-who-wins = who wins
coach-drill-find-the-move = find the move
coach-drill-mark-the-losers = mark the losers
coach-drill-win-it = win it
coach-about-who-wins = say if a position is won or lost
coach-about-find-the-move = find a move that wins
coach-about-mark-the-losers = mark every losing position
coach-about-win-it = beat perfect play
coach-sum-has-no-chart = a sum has no chart to mark: mark-the-losers is for lines, single heaps and two heaps

## Questions

coach-ask-who-wins = It is your move. Can you force a win?
coach-ask-move = Find a winning move.
coach-ask-every-move = Find every winning move, one after another.
coach-ask-losers = Mark every position that is lost for whoever must move from it.
coach-ask-backwards = Mark the losing positions one at a time, starting from the end.
coach-ask-win = Win the game against perfect play.
coach-ask-value = Type the number.

## Moves

coach-right = Right.
coach-won = You win.
coach-last-move-loses = That was the last move, and here the last move loses.
coach-win-let-go = That move lets the win go.
coach-found-already = You have that one already. There is another.
coach-found-all = Right: { shared-winning-moves }, and there is no other.
coach-found-some = That is { shared-winning-moves } so far. Find another.
coach-reply = The computer { $phrase }.
coach-reply-wins = The computer { $phrase }, and wins.
coach-reply-leads = The computer { $phrase }, and now you are lost.

## Who wins, and values

coach-in-fact-won = In fact you can: { $phrase }, and the computer is lost.
coach-in-fact-lost = In fact every move loses. Suppose you { $phrase }.
coach-wrong-value = It is not { $value }. Try again.

## Marks

coach-mark-blocked = { $cell } is blocked, so nobody ever stands there.
coach-mark-right = Right: whoever must move from { $cell } loses.
coach-mark-too-early = One at a time: a losing position nearer the end comes first.
coach-marks-right = Right: from these, every move hands the opponent a win.
coach-mark-has-win = { $cell } is not losing: from there, { $phrase } and your opponent is lost.
coach-mark-has-won = { $cell } is not losing: your opponent has made the last move, which loses.
coach-missed-end = You left out { $cell }: whoever must move from there has no move.
coach-missed = You left out { $cell }: every move from there hands the opponent a win.

## Answers that were asked for

coach-answer-won = Yes, you can.
coach-answer-lost = No, you cannot.
coach-answer-value = It is { $value }.
coach-answer-marks = These are the losing positions: every move from one hands the opponent a win.
coach-answer-moves = To win, { $phrase }.
