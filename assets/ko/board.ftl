## Legends

board-trap = 함정
board-trap-meaning = 여기서 차례를 넘기면 상대가 집니다
board-later = 이후의 함정
board-start = 시작
board-finish = { $ending ->
    [misere] 패배
   *[normal] 승리
}
board-last-cell = { $ending ->
    [misere] 도착하면 패배
   *[normal] 도착하면 승리
}
board-poison = { $ending ->
    [misere] 이 조각만 남으면 승리
   *[normal] 이 조각만 남으면 패배
}

## Piles

board-pile = { shared-pile } { $number }
board-first = 첫째
board-second = 둘째
board-both = 양쪽
board-more-rows = { $rows }줄 더

## A heap that is being split

board-stones = 돌 { $size }개
board-left-over = { $left }개 남음
board-all-grouped = { $size }개를 모두 묶었습니다
board-too-many = { $picked }개가 필요한데 돌은 { $size }개뿐입니다

## Beside a winning move

board-take = { $pile ->
    [stair] { $take }개 내리기
   *[other] { $take }개 가져가기
}
board-took = { $pile ->
    [stair] { $take }개 내림
   *[other] { $take }개 가져감
}
board-leaves = { $left }개 남음
board-covered = 가림
board-trials = ({ $start })에서 해 본 방법: { $tried }/{ $all }
board-leave = { $sizes } 남기기
board-or = 또는 { $words }
board-these-match = 여기까지 똑같음
board-no-partner = 짝 없음

## Values

board-value-heading = 값
board-value = 값 { $value }
board-nim-sum = 님 합
board-nim-sum-is = 님 합 { $sum }
board-nim-sum-of = 님 합: { $values } = { $sum }
board-xor = { $first } xor { $second }
board-misere-ending = 1개짜리 더미를 홀수 개 남기세요.
board-pile-of = { shared-pile } 크기
board-grundy-value = 그런디 수

## Grids

board-first-heap = 첫째 더미
board-second-heap = 둘째 더미
board-axes-from = { $across }({ $left }부터)

## Around the board

board-choose-first = 방향키나 클릭으로 먼저 고르세요
board-type-the-rest = { $cause }. Space를 누르고 다음 수를 입력하세요
board-chosen = 선택:
board-not-there = 갈 수 없는 곳입니다. { $cause }.
