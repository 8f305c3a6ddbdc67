grid-title = Grid
grid-blurb = The number line in two dimensions
grid-heading = { $piece ->
   *[king] King
    [rook] Rook
    [bishop] Bishop
    [queen] Queen
    [knight] Knight
} on a grid
grid-cell = ({ $row },{ $column })

grid-short-rule = move { $ways }
grid-full-rule = move the token { $ways }. It may jump a blocked cell, but not land on one
grid-way-of-piece = { $piece ->
   *[king] one cell right, down or diagonally
    [rook] any distance right or down
    [bishop] any distance diagonally, down and right
    [queen] any distance right, down or diagonally
    [knight] like a knight, 2 right or 2 down and 1 to either side
}
grid-way-right = { $columns } right
grid-way-down = { $rows } down
grid-way-down-right = { $rows } down and { $columns } right
grid-way-up-right = { $rows } up and { $columns } right
grid-way-down-left = { $rows } down and { $columns } left
grid-way-repeated = { $way }, up to { $times } times

grid-setting = A grid of { $rows } by { $columns } with the token on { $at }
grid-setting-blocked = { grid-setting }, and { $blocked } blocked
grid-form = ROW COLUMN
grid-move = { $tense ->
   *[plain] move
    [present] moves
    [past] moved
} to { grid-cell }{ shared-in-part }

## Reading

grid-expected = its rows and columns, as in grid 6 8 moves=king blocked=2:2,4:5
grid-empty = a grid needs at least one row and one column
grid-too-large = a grid of { $rows } by { $columns } is past the limit of a million cells
grid-not-a-cell = { $word } is not a cell: write ROW:COLUMN, as in 2:3
grid-one-start = "at=" takes one cell, as in at=2:3
grid-start-blocked = { grid-cell } cannot be blocked: the token stands on it
grid-unknown-move = { $word } is not a move: expected { $pieces }, or DOWN:RIGHT as in 1:2 or 1:1x3
grid-endless-step = { $word } could let a game go on for ever: its two numbers must add up to more than 0
grid-no-times = { $word } allows no move: the number after x is at least 1
grid-no-moves = "moves=" is an empty list: give a piece or steps, as in moves=king or moves=0:1,1:0
grid-too-many-steps = "moves" is past the limit of { $most } steps
grid-table-needs-size = a grid needs its rows and columns, as in grid 6 8

## Illegal moves

grid-off-the-grid = { grid-cell } is off the grid: rows go from 1 to { $rows }, and columns from 1 to { $columns }
grid-already-there = the token stands on { grid-cell }
grid-blocked = { grid-cell } is blocked
grid-out-of-reach = { grid-cell } is out of reach

## Reasons and tips

grid-why-last = Moving to { grid-cell } leaves the other player without a move.
grid-why-in-reach = Moving to { grid-cell } wins: whoever must move from there loses.
grid-why-several = { $cells } moves win: each ends on a cell from which whoever must move loses.
grid-why-none-in-reach = From { grid-cell }, every move ends on a cell where the other player has a winning move.
grid-tip-row = Look at row { $row }.
grid-tip-column = Look at column { $column }.
grid-method = { $ending ->
    [misere] Work back from the end. A cell is a trap if it has a move, but none to a trap.
   *[normal] Work back from the end. A cell is a trap if it has no move to a trap.
} Land on one.
grid-mistake = That put the trap { grid-cell } in the other player's reach. Yours was ({ $right_row },{ $right_column }).
