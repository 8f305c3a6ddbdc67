# Labels on the boards. Most have little room, and are cut off if they are longer.

## Legends

board-star-marked = marked as losing
board-star-cell = land here: whoever moves next loses
board-star-move = leaves the opponent a losing position
board-now = now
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
board-group = { $size ->
    [8] eights
    [4] fours
    [2] twos
   *[1] ones
}

## Values

board-value-heading = value
board-value = value { $value }
board-nim-sum = nim-sum
board-nim-sum-after = nim-sum after the move
board-nim-sum-before = before it
board-nim-sum-now = nim-sum now: { $sum }
board-nim-sum-of = nim-sum now: { $values } = { $sum }
board-xor = { $first } xor { $second }
board-after-this-move = after this move: { $sum }
board-heap-of = heap of
board-grundy-value = Grundy value
board-losing-alone = losing alone

## Grids

board-first-heap = first heap
board-second-heap = second heap
board-axes = ↑ { $up }   → { $across }
board-axes-from = { board-axes }, from { $left }

## Around the board

board-moves = Moves
board-no-moves = None yet
board-recent-moves = Moves:
board-not-there = not there: { $cause }.
