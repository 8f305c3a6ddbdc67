setup-title = New game
setup-about = Type or paste a position of your own, such as: nim 3 4 5, count 12 step=3 blocked=2,4-5, subtract 10 take=1,3,4, or kayles 5 + nim 3. In that field, Ctrl-U clears.

setup-start = Start
setup-deal-note = one that you can win
setup-own = Your own
setup-own-note = type it below, or edit the board
setup-own-sum-note = type it below
setup-position = Position
setup-ending = Ending
setup-misere-note = called misere play
setup-first = Who starts
setup-opponent = Opponent
setup-game = Game

setup-play-help = Start the game
setup-deal = deal
setup-deal-help = Deal a random start that you can win
setup-edit = edit board
setup-edit-help = Change the position on the board
