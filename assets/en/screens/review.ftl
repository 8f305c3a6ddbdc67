review-title = Review · { $game }
review-mistakes = Mistakes: { $first }, { $second }
review-mistakes-of = { $mistakes } by { shared-player-label }
review-about = The timeline shows who could force a win at each point. A mistake is a move that threw a win away: a cross marks each of yours, and ! each of the computer's. The board shows the move that was played, and a better one in green.
review-timeline = who can win

review-is-help = This game is unfinished, so a win will now count as one with help.

review-move-number = Move { $number } of { $all }
review-mistake = A mistake.
review-instead = { shared-player-start } { $phrase }; the win was to { $better }.
review-reply = Now { shared-player } can { $phrase }, and win.
review-winning = A winning move.
review-already-lost = No move could win here.
review-stops-here = The game stops here. { shared-player-start } can force a win.

## Trying moves

review-trying-title = Trying moves
review-trying-from = from move { $number }
review-move-for = Move for { shared-player }.
review-would-win = { shared-player-start } would win.
review-play-help = Play it, for whichever side is to move
review-undo-help = Take back the last move that you tried

## Keys

review-step = step
review-step-help = The move before or after
review-why = why
review-why-help = Show why
review-far-help = The start or the end
review-next = next mistake
review-next-help = Jump to your next mistake
review-computers-help = Jump to the computer's next mistake
review-try = try moves
review-try-help = Try other moves
review-play-on = play on
review-play-on-help = Play on from this point, as a new game
