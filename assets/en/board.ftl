# Labels on the boards. Most have little room, and are cut off if they are longer.

## Legends

board-trap = trap
board-trap-meaning = a losing position for whoever must move
board-later = later traps
board-start = start
board-finish = { $ending ->
    [misere] loses
   *[normal] wins
}
board-last-cell = { $ending ->
    [misere] landing here loses
   *[normal] landing here wins
}
board-poison = { $ending ->
    [misere] left with this, you win
   *[normal] left with this, you lose
}

## Piles

board-pile = { shared-pile } { $number }
board-first = 1st
board-second = 2nd
board-both = both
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
board-covered = covered
board-trials = From { $start }: { $tried } of { $all } tried
board-leave = leave { $sizes }
board-or = or { $words }
board-these-match = equal up to here
board-no-partner = no partner

## Values

board-value-heading = value
board-value = value { $value }
board-nim-sum = nim-sum
board-nim-sum-is = nim-sum { $sum }
board-nim-sum-of = nim-sum: { $values } = { $sum }
board-xor = { $first } xor { $second }
board-misere-ending = Leave an odd number of single stones.
board-pile-of = { shared-pile } of
board-grundy-value = Grundy value

## Grids

board-first-heap = first heap
board-second-heap = second heap
board-axes-from = { $across }, from { $left }

## Around the board

# The tense of the moves in that list.
board-choose-first = choose a move first, with the arrows or a click
board-type-the-rest = { $cause }: press Space, and type the next number
board-chosen = Chosen:
board-not-there = not there: { $cause }.
