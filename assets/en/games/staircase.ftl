staircase-title = Staircase Nim
staircase-blurb = Move coins down the stairs
staircase-short-rule = move coins one stair down
staircase-full-rule = move any number of coins from one stair to the stair below; from stair 1 they leave the game
staircase-setting = { staircase-title } with { $coins } coins, from stair 1 up
staircase-form = STAIR COINS
staircase-moving = { $tense ->
   *[plain] move
    [present] moves
    [past] moved
} { $coins } { $coins ->
    [one] coin
   *[other] coins
}
staircase-move = { staircase-moving } from stair { $from } to { $to }{ shared-in-part }
staircase-move-off = { staircase-moving } off stair 1{ shared-of-part }

staircase-expected = the coins on each stair, as in staircase 2 1 4
staircase-too-many = a staircase holds at most 10^18 coins in all, not { $total }
staircase-move-none = move at least 1 coin

staircase-why = Only odd stairs count, since coins moved onto one can be moved straight off, and their nim-sum is { shared-nim-sum }.
staircase-only-odd = Only odd stairs count.
