coach-drill-who-wins = 승패 맞히기
coach-drill-find-the-move = 이기는 수 찾기
coach-drill-mark-the-losers = 함정 표시하기
coach-drill-win-it = 끝까지 이기기
coach-about-who-wins = 이기는 상태인지 지는 상태인지 맞힙니다
coach-about-find-the-move = 이기는 수를 하나 찾습니다
coach-about-mark-the-losers = 함정을 모두 표시합니다
coach-about-win-it = 실수하지 않는 컴퓨터를 이깁니다

## Questions that cannot be asked

coach-sum-has-no-chart = 게임의 합과 나만의 규칙에는 표시할 표가 없습니다. mark-the-losers 문제는 수 부르기나 더미가 한두 개인 게임에서만 낼 수 있습니다
coach-theme-of-another-game = "{ $name }" 주제는 { $game } 게임에만 있습니다
coach-theme-has-no-chart = "{ $name }" 주제는 더미가 셋 이상이라 표시할 표가 없습니다
coach-theme-is-misere = "{ $name }" 주제는 마지막에 하면 지는 게임에만 있습니다
coach-unfit-over = 이미 끝난 게임이라 문제로 낼 수 없습니다
coach-unfit-no-chart = 이 상태에는 표시할 표가 없습니다. 수 부르기, 격자, 더미가 한두 개인 게임만 됩니다
coach-unfit-large = 표시하기에는 너무 큽니다. 칸이나 돌은 { $most }개까지만 됩니다
coach-unfit-lost = 이 상태에는 이기는 수가 없습니다
coach-unfit-won = 이 상태에는 이기는 수가 있습니다

## Questions

coach-ask-who-wins = 내 차례입니다. 컴퓨터가 어떻게 해도 이길 수 있을까요?
coach-ask-move = 함정을 남기세요.
coach-ask-number = 함정을 부르세요.
coach-ask-every-move = 이기는 수를 빠짐없이 찾아보세요.
coach-ask-win = 끝까지 이겨 보세요.
coach-ask-try = 할 수 있는 방법을 모두 해 보세요.
coach-ask-try-some = 아무 수나 { $moves }가지 해 보세요.
coach-ask-losers = 함정을 모두 표시하세요.
coach-ask-backwards = 함정을 끝에서부터 표시하세요.
coach-ask-split = { $size }개를 나눠 보세요.
coach-ask-columns = 짝이 없는 묶음을 모두 고르세요.
coach-ask-nim-sum = 님 합은 얼마일까요?
coach-ask-heap = 어느 더미에서 가져가야 할까요?
coach-ask-leave = { $heap }번 더미에는 돌을 몇 개 남겨야 할까요?
coach-ask-value = 규칙이 "{ $rule }"이므로 { EUL($left) } 남길 수 있습니다. { $size }의 그런디 수는 얼마일까요?

## Moves

coach-right = 맞았습니다.
coach-won = 이겼습니다.
coach-found-already = 이미 찾은 수입니다. 다른 수가 더 있습니다.
coach-found-all = { EUL(shared-winning-moves) } 모두 찾았습니다.
coach-found-some = 지금까지 { EUL(shared-winning-moves) } 찾았습니다. 더 찾아보세요.
coach-reply = 컴퓨터가 { $phrase }.
coach-tried-already = 이미 해 본 것과 같습니다. 다르게 해 보세요.
coach-reply-equal = 컴퓨터가 { $phrase }. 두 더미가 똑같습니다.
coach-reply-pairs = 컴퓨터가 { $phrase }. 다시 모두 짝이 맞습니다.
coach-reply-wins = 컴퓨터가 { $phrase }. 컴퓨터의 승리입니다.
coach-reply-leads = 컴퓨터가 { $phrase }. 이제 내가 함정에 빠졌습니다.

## Who wins

coach-in-fact-won = 사실은 이길 수 있습니다. 이기는 수: { $phrase }.
coach-in-fact-lost = 사실은 함정입니다. 예를 들어 이렇게 해 봅니다: { $phrase }.
coach-in-fact-last = 사실은 어떻게 해도 집니다. "{ $phrase }"도 마지막 수가 되고 맙니다.

## Numbers

coach-solution-split = { $size }개는 { RO($groups) } 나뉩니다.
coach-solution-columns = { $groups } 묶음에 짝이 없습니다.
coach-solution-nim-sum = { $groups } 묶음에 짝이 없으므로 님 합은 { $sum }입니다.
coach-solution-heap = 짝이 없는 가장 큰 묶음은 { shared-groups }이고, { $heap }번 더미에 있습니다.
coach-solution-leave = { $groups } 묶음에 짝이 필요하므로 { $heap }번 더미에는 { $leave }개를 남깁니다.
coach-solution-value = 남길 수 있는 { $moves ->
    [1] 크기의
   *[other] 크기들의
} 그런디 수는 { $values }입니다. 여기에 없는 가장 작은 값은 { $value }입니다.
coach-pick-first = 먼저 하나 이상 고르세요.
coach-no-such-heap = 더미는 1번부터 { $heaps }번까지 있습니다.
coach-no-such-reason = 보기는 1번부터 { $reasons }번까지 있습니다.
coach-binary-digits = 이진수로는 { IGA($given) } 맞습니다. 이제 1이 있는 자리의 묶음 크기를 더해 보세요.
coach-wrong-split = 모두 더하면 { $size }개가 아니라 { $given }개입니다.
coach-wrong-total = { EUN($given) } 돌을 모두 센 값입니다. 짝이 없는 묶음만 더하세요.
coach-wrong-sum = { $given }에는 어느 더미에도 없는 묶음이 들어 있습니다.
coach-wrong-column = { $count ->
    [0] { EUN(shared-group) } 하나도 없으니 남는 것도 없습니다.
    [1] { EUN(shared-group) } 한 더미에만 있어서 짝이 없습니다.
   *[other] { EUN(shared-group) } { $count }개라서 { $odd ->
        [0] 짝이 맞습니다.
       *[1] 하나가 남습니다.
    }
}
coach-wrong-heap = { $heap }번 더미에는 { IGA(shared-group) } 없습니다.
coach-wrong-take = { $given }개는 남길 개수가 아니라 가져갈 개수입니다.
coach-wrong-more = { $size }개보다 적게 남겨야 합니다.
coach-wrong-leave = { $given }개를 남기면 { $groups } 묶음의 짝이 안 맞습니다.
coach-wrong-reached = { EUN($given) } 남길 수 있는 크기 { $size }의 그런디 수라서 안 됩니다.
coach-wrong-not-least = { $given }도 없지만, 더 작은 값 중에도 없는 것이 있습니다.

## Marks

coach-mark-blocked = { EUN($cell) } 막혀 있어서 아무도 갈 수 없습니다.
coach-mark-nowhere = { $cell }에는 갈 수 없습니다.
coach-mark-right = { $count ->
    [0] 맞았습니다.
   *[other] 맞았습니다. { $from }에서는 { $cell }에 닿으니 함정이 아닙니다.
}
coach-mark-too-early = 차근차근 해 보세요. 끝에 더 가까운 함정부터 찾으세요.
coach-mark-has-win = { EUN($cell) } 함정이 아닙니다. 이기는 수가 있습니다: { $phrase }.
coach-mark-has-won = { EUN($cell) } 함정이 아닙니다. 거기로 간 사람이 집니다.
coach-missed-end = { EUL($cell) } 빠뜨렸습니다. 거기서는 남은 수가 없습니다.
coach-missed = { EUL($cell) } 빠뜨렸습니다. 거기서는 함정에 닿지 못합니다.

## Answers

coach-answer-outcome = { $outcome ->
    [win] 이길 수 있습니다.
   *[loss] 이길 수 없습니다.
}
coach-answer-marks = 정답은 { $cells }입니다.
coach-answer-moves = 이기는 수: { $phrase }.
coach-aid-traps = 함정은 { $cells }입니다.
coach-aid-groups = 더미를 묶음으로 나누면 { $groups }입니다.
coach-aid-binary = 더미를 이진수로 쓰면 { $digits }입니다.
coach-aid-parts = 각 게임의 그런디 수는 { $values }입니다.
coach-aid-values = 크기 0부터 차례로 그런디 수는 { $values }입니다.
