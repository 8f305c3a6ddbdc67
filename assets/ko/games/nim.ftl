nim-title = 님 게임
nim-blurb = 한 더미에서 돌을 원하는 만큼 가져갑니다
nim-short-rule = 한 더미에서 마음껏 가져가기
nim-full-rule = 돌 더미 하나를 골라 1개 이상 원하는 만큼 가져갑니다
nim-ending = { $ending ->
    [misere] 마지막 돌을 가져가면 패배
   *[normal] 마지막 돌을 가져가면 승리
}
nim-move = { shared-of-part }{ $heap }번 더미에서 { $stones }개{ shared-take }
nim-take-none = 돌을 1개 이상 가져가야 합니다

nim-why-one-heap = 더미가 하나뿐이라 한 번에 다 가져갈 수 있습니다.
nim-why-two-heaps = { $sum ->
    [0] 두 더미가 똑같아서, 먼저 하는 사람을 다른 사람이 그대로 따라 할 수 있습니다.
   *[other] 두 더미를 똑같이 만든 다음 상대를 따라 하면 됩니다.
}
nim-why-split = 각 더미를 16, 8, 4, 2, 1개짜리 묶음으로 나누어 보세요.
nim-why-paired = 모든 묶음에 짝이 있어서, 어떻게 가져가도 짝이 깨집니다.
nim-why-unpaired = 짝이 없는 묶음의 크기는 { $groups }입니다. 한 수로 짝을 모두 맞출 수 있습니다.
nim-why-nim-sum = 님 합은 { $sum }입니다.
nim-why-columns = { $sum ->
    [0] 이진수의 1 하나가 돌 한 묶음입니다. 모든 열의 짝이 맞아서(님 합 0), 다음에 두는 쪽이 짝을 깰 수밖에 없습니다.
   *[other] 이진수의 1 하나가 돌 한 묶음입니다. 짝이 안 맞는 열이 있고(님 합 { $sum }), 한 수로 모두 맞출 수 있습니다.
}
nim-why-big-heap = 돌이 2개 이상인 더미는 { $heap }번뿐입니다. 이 더미를 줄여 1개짜리 더미를 홀수 개 남기면 마지막 돌은 상대가 가져갑니다.
nim-why-even-singles = 1개짜리 더미만 짝수 개({ $singles }개) 남아서, 마지막 돌은 상대가 가져갑니다.
nim-why-odd-singles = 1개짜리 더미만 홀수 개({ $singles }개) 남아서, 마지막 돌은 차례인 사람이 가져갑니다.

## Tips

nim-tip-singles = 두고 나면 1개짜리 더미가 몇 개 남을지 세어 보세요.
nim-tip-one-heap = 더미가 하나만 남았습니다.
nim-tip-larger = 더 큰 { $heap }번 더미를 살펴보세요.
nim-tip-group = 짝이 없는 가장 큰 묶음은 { shared-groups }이고, { $heap }번 더미에 있습니다.
nim-tip-column = 이진수에서 짝이 안 맞는 가장 높은 자리의 1이 { $heap }번 더미에 있습니다.
nim-method-singles = 1개짜리 더미만 홀수 개 남기세요.
nim-method-one-heap = 돌은 원하는 만큼 가져갈 수 있고, 마지막 돌을 가져가면 이깁니다.
nim-method-equal = 두 더미를 똑같이 만드세요. 그다음부터는 상대를 따라 하면 됩니다.
nim-method-paired = { $heap }번 더미 말고는 이미 짝이 맞으니 이 더미는 다 가져가세요.
nim-method-groups = { $heap }번 더미가 없다고 치면 { $groups } 묶음에 짝이 없으니, 딱 그만큼만 남기면 됩니다.
nim-method-xor = 나머지 더미의 님 합(XOR)만큼만 { $heap }번 더미에 남기세요.

## Mistakes

nim-mistake-took-the-rest = { $take }개를 남겨야 했는데 { $take }개를 가져갔습니다.
nim-mistake-singles = 더미는 잘 골랐지만, 1개짜리 더미가 짝수 개({ $singles }개) 남았습니다.
nim-mistake-one-big-heap = 더미는 잘 골랐지만, 돌이 2개 이상인 더미가 하나만 남았습니다. 그 더미를 줄이는 사람이 승패를 정합니다.
nim-mistake-not-all = 더미를 한 번에 다 가져갈 수 있었습니다.
nim-mistake-unequal = 더미는 잘 골랐지만, 두 더미의 크기가 같지 않습니다.
nim-mistake-still-unpaired = 더미는 잘 골랐지만, 여전히 { $groups } 묶음의 짝이 안 맞습니다.
nim-mistake-unpaired = 더미는 잘 골랐지만, 그러면 { $groups } 묶음의 짝이 안 맞습니다.
nim-mistake-nim-sum = 더미는 잘 골랐지만, 님 합이 0이 아니라 { IGA($sum) } 됩니다.
nim-mistake-single-stone = 그 더미가 아닙니다. 돌이 2개 이상인 더미를 줄여야 합니다.
nim-mistake-smaller-heap = 그 더미가 아닙니다. 큰 쪽을 줄여야 둘이 같아집니다.
nim-mistake-no-group = 그 더미가 아닙니다. 짝이 없는 가장 큰 묶음은 { shared-groups }인데, { $heap }번 더미에는 없었습니다.
nim-mistake-no-digit = 그 더미가 아닙니다. 이진수에서 짝이 안 맞는 가장 높은 자리를 보면 { $heap }번 더미는 0이었습니다.
