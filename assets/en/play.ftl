# A game in progress, on the screen and in plain play.

play-opponent-tricky = never misses a win, and makes you think
play-opponent-perfect = never misses a win
play-opponent-weaker = perfect only in its last { $moves } moves
play-opponent-human = two players at one keyboard

play-deal-small = Random, small
play-deal-medium = Random, medium
play-deal-large = Random, large

play-won = won
play-won-with-help = won with help
play-lost = lost
play-wins = { $player ->
    [you] You win
    [computer] The computer wins
    [one] Player 1 wins
   *[two] Player 2 wins
}
play-can-win-in = { $moves ->
    [0] { shared-player-start } cannot lose.
   *[other] { shared-player-start } can win in { shared-moves }.
}
play-can-win = { shared-player-start } can force a win.

play-nothing-to-undo = There is no move of yours to undo.
play-nothing-to-redo = There is nothing to redo.
play-cannot-swap = Sides can be swapped only against the computer, before your first move.
play-sides-are-set = In a level and in the daily puzzle, the sides are set.
