review-title = Review · { $game }
review-mistakes = { $mistakes ->
    [0] No win was thrown away
    [one] 1 win thrown away
   *[other] { $mistakes } wins thrown away
}
review-about = The timeline shows who could force a win at each point, and a cross marks each move that threw a win away. The board shows the move that was played, and stars show the moves that win.
review-lane = { CAPITAL(shared-player-label) } winning

review-move-number = Move { $number } of { $all }:
review-move = { shared-player } { $phrase }.
review-mistake = That threw the win away.
review-better = Better: { $phrase }.
review-better-and-more = Better: { $phrase }; or another star.
review-winning = A winning move.
review-already-lost = No move could win here against perfect play by { shared-player }.
review-stops-here = The game stops here. { shared-player-start } can force a win.

## Keys

review-step = step
review-step-help = The move before or after; or click the timeline
review-far-help = The start or the end
review-next = next mistake
review-next-help = Jump to the next move that threw a win away
review-play-on = play on from here
review-play-on-help = Play on from this point, as a new game
