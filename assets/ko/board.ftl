## Legends

board-star-marked = 표시한 필패 칸
board-trap = 함정
board-trap-meaning = 둘 차례인 사람이 지는 필패 상태
board-later = 나중에
board-marked = 표시한 필패 칸
board-star-cell = 여기로 가면 승리
board-star-move = 상대에게 필패 상태를 넘기는 수
board-now = 현재
board-start = 시작
board-finish = { $ending ->
    [misere] 패배
   *[normal] 승리
}
board-dead-end = { board-finish }(막다른 곳)
board-ahead = 넘겨줄 필패 상태:
board-then = 나중에
board-last-cell = { $ending ->
    [misere] 도착하면 패배
   *[normal] 도착하면 승리
}
board-in-reach = 갈 수 있음
board-blocked = 막힘
board-cell-is-size = 각 칸은 더미의 크기

## Piles

board-pile = { shared-pile } { $number }
board-pile-short = { $number }번
board-part = { $part }: { $game }
board-first = 첫째
board-second = 둘째
board-both = 양쪽
board-take-both = 똑같이 가져가기
board-take-both-wins = 양쪽에서 { $take }개씩
board-more-rows = { $rows }줄 더

## A heap that is being split

board-stones = 돌 { $size }개
board-left-over = { $left }개 남음
board-all-grouped = { $size }개를 모두 묶었습니다
board-too-many = { $picked }개가 필요한데 돌은 { $size }개뿐입니다

## Beside a winning move

board-take = { $take }개 { $pile ->
    [stair] 내리기
   *[other] 빼기
}
board-took = { $take }개 { $pile ->
    [stair] 내림
   *[other] 뺌
}
board-leaves = { $left } 남음
board-take-instead = 정답은 { $take }
board-leave = { $sizes } 남기기
board-these-match = 여기까지 똑같음
board-no-partner = 짝 없음
board-leave-here = { $left }개 남기기
board-take-and-leave = { $take }, { $leave }

## Values

board-value-heading = 값
board-value = 값 { $value }
board-nim-sum = 님 합
board-nim-sum-is = 님 합 { $sum }
board-nim-sum-of = 님 합: { $values } = { $sum }
board-xor = { $first } xor { $second }
board-binary = 이진수
board-parity = { $digit ->
    [0] 짝수
   *[1] 홀수
}
board-odd-columns = { $sum ->
    [0] 모든 열의 짝이 맞음
   *[other] 짝이 안 맞는 열
}
board-group-count = 묶음 개수
board-misere-for-now = 2개 이상인 더미가 하나만 남을 때까지는 평소처럼 짝을 맞추세요.
board-misere-ending = 1개짜리 더미를 홀수 개 남기세요.
board-pile-of = { shared-pile } 크기
board-leave-these = 남길 크기
board-grundy-value = 그런디 수
board-losing-alone = 한 더미면 필패

## Grids

board-first-heap = 첫째 더미
board-second-heap = 둘째 더미
board-rows-and-columns = ↓ { $rows }행   → { $columns }열
board-axes = ↑ { $up }   → { $across }
board-axes-from = { board-axes }({ $left }부터)

## Around the board

board-moves = 기보
board-moves-tense = plain
board-no-moves = 아직 없음
board-no-choice = 방향키나 클릭으로 고르세요
board-choose-first = 방향키나 클릭으로 둘 수부터 고르세요
board-not-there = 둘 수 없는 곳입니다. { $cause }.
