why-over = { $ending ->
    [misere] 남은 수가 없고, 마지막에 한 사람이 졌습니다.
   *[normal] 남은 수가 없어서, 차례인 사람이 집니다.
}
why-values = 각 { shared-piles }의 그런디 수는 { $values }입니다. 님 게임의 더미로 보면 님 합은 { shared-nim-sum }.
why-tame-middle = { shared-acts-like }. 님 합은 { shared-nim-sum }. 미제르 규칙은 끝내기만 다릅니다.
why-tame-not-yet = { shared-acts-like }. 아직 미제르 끝내기는 아닙니다. 님 합은 { shared-nim-sum }.
why-tame-turning = { shared-acts-like }. 0과 1만 남기되 1을 홀수 개로 만들면 미제르 끝내기로 들어가 이깁니다.
why-tame-ending = { shared-acts-like }. 미제르 끝내기에서는 1을 홀수 개 남기는 사람이 이기는데, { $sum ->
    [0] 한 수로 그렇게 만들 수 있습니다.
   *[other] 이미 그렇게 되어 있습니다.
}
why-tame-rule = 미제르 끝내기입니다. 값을 0과 1만 남기되 1은 홀수 개로 하세요.
why-searched = { $outcome ->
    [win] 공식은 없지만, 모든 경우를 끝에서부터 따져 보면 상대가 막지 못하는 수가 있습니다.
   *[loss] 공식은 없지만, 모든 경우를 끝에서부터 따져 보면 어떻게 해도 상대가 받아칠 수 있습니다.
}

## Tips

why-tip-won = 여기서는 이길 수 있습니다.
why-tip-look-at = { $number }번 { EUL(shared-pile) } 살펴보세요.
why-tip-work-up = 작은 크기부터 따져 보세요. 어느 크기가 함정일까요?
why-tip-sides = 둔 뒤에 { IGA(shared-pile) } 하나로 남는지 둘로 나뉘는지 살펴보세요.
why-tip-lost = 지금은 함정입니다. 상대가 실수하지 않으면 집니다.
why-tip-stall = 이기는 수가 없습니다. 조금씩 나아가면서 상대의 실수를 기다리세요.
why-tip-wait = 상대의 차례가 끝날 때마다 확인하세요. 함정이 아니면 다시 이길 수 있습니다.
why-method-sizes = 한 수로 함정을 만들 수 없는 크기가 함정입니다. 지금 남길 수 있는 함정을 찾으세요.
why-method-twins = 크기가 같은 { shared-piles } 둘을 남기세요. 그다음부터는 상대를 따라 하면 됩니다.
why-method-value = 그곳의 그런디 수 { EUL($value) } { RO($wanted) } 바꾸면 님 합이 0이 됩니다.
why-method-exception = 그곳의 그런디 수 { EUL($value) } { RO($wanted) } 바꿔야 합니다.
why-method-nim-sum = 님 합이 { $sum }입니다. 그곳에서 님 합을 0으로 만드는 수를 찾으세요.
why-method-search = 공식이 없습니다. 그곳의 수를 하나씩 떠올리고, 상대가 어떻게 해도 받아칠 수 있는지 따져 보세요.

## Mistakes in any game

why-mistake-last-move = 그것이 마지막 수였습니다. 이 게임에서는 마지막에 하면 집니다.
why-mistake-normal-rule = 마지막에 하는 사람이 이기는 규칙에서만 통하는 수입니다.
why-mistake-sizes = 함정인 { EUL($wanted) } 남겨야 했는데 { EUL($left) } 남겼습니다.
why-mistake-nim-sum = 님 합이 0이 아니라 { IGA($sum) } 되었습니다.
why-mistake-other = 상대에게 이길 기회를 주었습니다.

## When there is no answer

why-over-budget = 이 상태는 정해진 계산량 안에 풀 수 없습니다
why-over-budget-way-out = { why-over-budget }. 제한을 풀려면 --no-limit 옵션을 쓰세요
why-over-memory = 이 상태는 메모리 한도인 4 GiB 안에서 풀 수 없습니다
why-cancelled = 계산을 취소했습니다
