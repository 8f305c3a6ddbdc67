worksheet-title = 필승 전략 찾기
worksheet-seed = 시드 { $seed }
worksheet-name = 이름:
worksheet-preamble = 두 사람이 번갈아 합니다. 모든 문제에서 내 차례이고, 상대는 실수하지 않습니다. 넘겨받은 사람이 지는 상태를 함정(필패 상태)이라고 합니다. 마지막에 하면 이기는지 지는지 문제마다 확인하세요.
worksheet-legend = ◎는 함정 표시입니다.
worksheet-rules-nim = 님 게임: 자기 차례에 돌 더미 하나를 골라 1개 이상 원하는 만큼 가져갑니다.
worksheet-rules-line = 수 부르기: 자기 차례에 앞사람이 부른 수보다 큰 수를 부릅니다. X 표시한 수는 건너뛰어도 되지만 부르면 안 되고, 끝을 넘어가도 안 됩니다. 더 부르지 못하면 게임이 끝납니다.

## A question

worksheet-setting = { $game }: { $rule }
worksheet-in-full = 전체 상태는 { $position }입니다.
worksheet-part = { $part }번 게임
worksheet-who-wins = 이길 수 있을까요? 알맞은 것에 동그라미 하세요.
worksheet-yes = 예
worksheet-no = 아니요
worksheet-give-a-move = 어떻게 하면 이길까요?
worksheet-say = 부르는 수
worksheet-take = 가져갈 개수
worksheet-from-heap = 더미 번호
worksheet-circle-numbers = 함정인 수에 모두 동그라미 하세요.
worksheet-circle-sizes = 각 수는 { shared-pile }의 크기입니다. 함정에 모두 동그라미 하세요.
worksheet-circle-pairs = 두 수는 두 { shared-piles }의 크기입니다. 함정에 모두 동그라미 하세요.
worksheet-circle-cells = 함정인 칸에 모두 동그라미 하세요.
worksheet-list-losers = 함정을 모두 쓰세요.

## The key

worksheet-key = 정답과 풀이: { $title }
worksheet-answer-yes = 예. { $moves }.
worksheet-answer-no = 아니요.
worksheet-more-moves = { $phrase } 외 { $more }가지
worksheet-split = { $size } = { $groups }
worksheet-working-leaves = { EUL($sizes) } 남기면 됩니다.
worksheet-working-misere = 마지막 돌을 가져가면 지는 규칙이라도, 돌이 2개 이상인 더미가 하나만 남을 때까지는 방법이 같습니다.
worksheet-working-line = { EUL($finish) } 부르는 사람이 { $ending ->
    [misere] 집니다
   *[normal] 이깁니다
}. 끝에서부터 { $stride }씩 거꾸로 세고, 막혀 있으면 그 앞의 막히지 않은 수로 갑니다. 함정은 { $cells }입니다.
worksheet-losing-if = { $ending ->
    [misere] 움직일 수는 있는데 함정으로는 갈 수 없으면 함정입니다
   *[normal] 어떻게 해도 함정으로 갈 수 없으면 함정입니다
}
worksheet-working-field = 반대쪽 구석에서부터 거꾸로 따집니다. { worksheet-losing-if }.
worksheet-working-chart = 작은 크기부터 차례로 따집니다. { worksheet-losing-if }.
