# The screen that a game is played on. $phrase is a move's phrase.

game-against = You vs { shared-opponent } computer
game-match = { $sides } · { $own }-{ $other }
game-two-players = Player 1 vs player 2

game-moved = { shared-player-start } { $phrase }.
game-thinking = The computer is thinking…
game-to-move = { $player ->
    [you] Your move.
   *[other] { shared-player-start } to move.
}
game-tip = Tip { $step } of { $steps }:
game-lost-start = This start is lost for you against perfect play.
game-confirm-leaving = Leave this game for a new one? It stays among your past games.

## Keys

game-play-help = Play the move
game-hints = hints
game-hints-off = hints off
game-hints-help = Hints on or off
game-next-win = winning move
game-next-win-help = Next winning move
game-binary-help = Binary and values
game-binary = why
game-undo = undo
game-undo-help = Undo
game-redo = redo
game-redo-help = Redo
game-new-help = New game
game-again = again
game-again-help = Rematch
game-swap = swap sides
game-swap-help = Rematch, other side first
game-review-help = Review the game
game-leave = new game
game-leave-help = Set up a new game
game-leave-too-help = The same
game-stay = stay
game-stay-help = Go on with this one
