wythoff-title = 위토프 게임
wythoff-blurb = 퀸을 구석으로 먼저 몰기
wythoff-short-rule = 한쪽만, 또는 양쪽 똑같이
wythoff-full-rule = 한 더미에서 원하는 만큼 가져가거나 두 더미에서 똑같이 가져갑니다
wythoff-typing-note = 격자에서는 퀸이 구석을 향해 왼쪽, 아래, 대각선으로 움직입니다.
wythoff-form = <개수> <개수>
wythoff-move-first = { shared-of-part }첫째 더미에서 { $stones }개{ shared-take }
wythoff-move-second = { shared-of-part }둘째 더미에서 { $stones }개{ shared-take }
wythoff-move-both = { shared-of-part }두 더미에서 각각 { $stones }개{ shared-take }

wythoff-expected = 더미 둘(예: wythoff 3 5)
wythoff-take-none = 1개 이상 가져가야 합니다
wythoff-first-too-small = 첫째 더미에는 { $size }개밖에 없습니다
wythoff-second-too-small = 둘째 더미에는 { $size }개밖에 없습니다
wythoff-unequal = 한 더미에서만 가져가거나 두 더미에서 똑같이 가져가야 합니다

wythoff-why-won = 한 수로 위토프 쌍인 { GWA($a) } { EUL($b) } 만들 수 있습니다. 위토프 쌍에서는 다른 위토프 쌍으로 갈 수 없습니다.
wythoff-why-lost = { GWA($a) } { EUN($b) } 위토프 쌍입니다. 위토프 쌍에서는 다른 위토프 쌍으로 갈 수 없습니다.
wythoff-tip-first = 첫째 더미에서만 가져가세요.
wythoff-tip-second = 둘째 더미에서만 가져가세요.
wythoff-tip-both = 두 더미에서 함께 가져가세요.
wythoff-method = 함정을 남기세요: { $ending ->
    [misere] 0 1, 2 2,
   *[normal] 0 0, 1 2,
} 3 5, 4 7, 6 10... 아직 안 나온 가장 작은 수로 시작하고, 차이는 1씩 커집니다.
