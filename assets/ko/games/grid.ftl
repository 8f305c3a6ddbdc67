grid-title = 격자
grid-blurb = 2차원 수 부르기
grid-heading = 격자 위의 { $piece ->
   *[king] 킹
    [rook] 룩
    [bishop] 비숍
    [queen] 퀸
    [knight] 나이트
}
grid-cell = ({ $row },{ $column })

grid-short-rule = { $ways } 옮기기
grid-full-rule = 말을 { $ways } 옮깁니다. 막힌 칸은 뛰어넘을 수는 있어도 밟을 수는 없습니다
grid-way-of-piece = { $piece ->
   *[king] 오른쪽, 아래, 대각선으로 한 칸
    [rook] 오른쪽이나 아래로 원하는 만큼
    [bishop] 오른쪽 아래 대각선으로 원하는 만큼
    [queen] 오른쪽, 아래, 대각선으로 원하는 만큼
    [knight] 나이트처럼 오른쪽이나 아래로 2칸, 옆으로 1칸
}
grid-way-right = 오른쪽으로 { $columns }칸
grid-way-down = 아래로 { $rows }칸
grid-way-down-right = 아래로 { $rows }칸, 오른쪽으로 { $columns }칸
grid-way-up-right = 위로 { $rows }칸, 오른쪽으로 { $columns }칸
grid-way-down-left = 아래로 { $rows }칸, 왼쪽으로 { $columns }칸
grid-way-repeated = { $way }씩 { $times }번까지

grid-setting = { $rows }행 { $columns }열 격자에서 말이 { $at }에 있습니다
grid-setting-blocked = { grid-setting }. 막힌 칸은 { $blocked }입니다
grid-form = <행> <열>
grid-move = { shared-in-part }{ RO(grid-cell) } { $tense ->
   *[plain] 옮기기
    [present] 옮깁니다
    [past] 옮겼습니다
}

## Reading

grid-expected = 행과 열의 개수(예: grid 6 8 moves=king blocked=2:2,4:5)
grid-empty = 격자에는 행과 열이 하나 이상 있어야 합니다
grid-too-large = { $rows }행 { $columns }열 격자는 한도인 100만 칸을 넘습니다
grid-not-a-cell = { $word }: 칸이 아닙니다. 2:3처럼 행:열 꼴로 쓰세요
grid-one-start = "at="에는 at=2:3처럼 칸을 하나만 쓰세요
grid-start-blocked = { EUN(grid-cell) } 말이 서 있는 칸이라서 막을 수 없습니다
grid-unknown-move = { $word }: 없는 이동입니다. { $pieces } 중에서 고르거나, 1:2나 1:1x3처럼 아래:오른쪽 꼴로 쓰세요
grid-endless-step = { $word }: 게임이 끝나지 않을 수 있습니다. 두 값의 합이 0보다 커야 합니다
grid-no-times = { $word }: 둘 수가 없습니다. x 뒤에는 1 이상을 쓰세요
grid-no-moves = "moves=" 뒤가 비었습니다. moves=king 또는 moves=0:1,1:0처럼 말이나 이동을 쓰세요
grid-too-many-steps = "moves"에는 이동을 { $most }가지까지만 쓸 수 있습니다
grid-table-needs-size = grid 6 8처럼 행과 열의 개수를 써야 합니다

## Illegal moves

grid-off-the-grid = { EUN(grid-cell) } 격자 밖입니다. 행은 1부터 { $rows }까지, 열은 1부터 { $columns }까지입니다
grid-already-there = 말이 이미 { grid-cell }에 있습니다
grid-blocked = { EUN(grid-cell) } 막혀 있습니다
grid-out-of-reach = { grid-cell }까지는 한 번에 갈 수 없습니다

## Reasons and tips

grid-why-last = { RO(grid-cell) } 옮기면 상대는 갈 곳이 없습니다.
grid-why-in-reach = { RO(grid-cell) } 옮기면 이깁니다. 거기서 차례인 사람이 지기 때문입니다.
grid-why-several = 이기는 수가 { $cells }가지입니다. 모두 넘겨받은 사람이 지는 칸으로 갑니다.
grid-why-none-in-reach = { grid-cell }에서는 어디로 가도 상대에게 이기는 수가 있습니다.
grid-tip-row = { $row }행을 살펴보세요.
grid-tip-column = { $column }열을 살펴보세요.
grid-method = { $ending ->
    [misere] 끝에서부터 거꾸로 따져 보세요. 움직일 수는 있는데 함정으로는 못 가는 칸이 함정입니다.
   *[normal] 끝에서부터 거꾸로 따져 보세요. 함정으로 갈 수 없는 칸이 함정입니다.
} 그런 칸으로 옮기세요.
grid-mistake = 함정인 { RO(grid-cell) } 상대가 갈 수 있게 되었습니다. ({ $right_row },{ $right_column }) 칸으로 옮겨야 했습니다.
