# Labels on the boards. Most have little room, and are cut off if they are longer.

## Legends

board-star-marked = marked as losing
board-trap = trap
board-trap-meaning = a losing position for whoever must move
board-later = later
board-marked = marked as losing
board-star-cell = land here to win
board-star-move = leaves the opponent a losing position
board-now = now
board-start = start
board-finish = { $ending ->
    [misere] loses
   *[normal] wins
}
board-dead-end = { board-finish } (dead end)
board-ahead = Losing positions to leave:
board-then = later
board-last-cell = { $ending ->
    [misere] landing here loses
   *[normal] landing here wins
}
board-in-reach = in reach
board-blocked = blocked
board-cell-is-size = each cell is a size of the heap

## Piles

board-pile = { shared-pile } { $number }
board-pile-short = #{ $number }
board-part = { $part }: { $game }
board-first = 1st
board-second = 2nd
board-both = both
board-take-both = take equally from both
board-take-both-wins = take { $take } from both
board-more-rows = { $rows } more

## A heap that is being split

board-stones = { $size } stones
board-left-over = { $left } left over
board-all-grouped = All { $size } are in groups
board-too-many = That takes { $picked } stones, and there are only { $size }

## Beside a winning move

board-take = { $pile ->
    [stair] move
   *[other] take
} { $take }
board-took = { $pile ->
    [stair] moved
   *[other] took
} { $take }
board-leaves = leaves { $left }
board-take-instead = { $take } instead
board-leave = leave { $sizes }
board-these-match = these match
board-no-partner = no partner
board-leave-here = leave { $left } here
board-take-and-leave = { $take }, { $leave }

## Values

board-value-heading = value
board-value = value { $value }
board-nim-sum = nim-sum
board-nim-sum-is = nim-sum { $sum }
board-nim-sum-of = nim-sum: { $values } = { $sum }
board-xor = { $first } xor { $second }
board-binary = binary
board-parity = { $digit ->
    [0] even
   *[1] odd
}
board-odd-columns = { $sum ->
    [0] every column is even
   *[other] odd columns
}
board-group-count = group count
board-misere-for-now = Pair off as usual, until only one heap has more than one stone.
board-misere-ending = Leave an odd number of single stones.
board-pile-of = { shared-pile } of
board-leave-these = leave
board-grundy-value = Grundy value
board-losing-alone = losing alone

## Grids

board-first-heap = first heap
board-second-heap = second heap
board-rows-and-columns = ↓ { $rows ->
    [one] 1 row
   *[other] { $rows } rows
}   → { $columns ->
    [one] 1 column
   *[other] { $columns } columns
}
board-axes = ↑ { $up }   → { $across }
board-axes-from = { board-axes }, from { $left }

## Around the board

board-moves = Moves
# The tense of the moves in that list.
board-moves-tense = past
board-no-moves = None yet
board-no-choice = choose with the arrows, or click
board-choose-first = choose a move first, with the arrows or a click
board-not-there = not there: { $cause }.
