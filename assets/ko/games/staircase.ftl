staircase-title = 계단 님
staircase-blurb = 동전을 계단 아래로 내리기
staircase-short-rule = 동전을 한 계단 내리기
staircase-full-rule = 한 계단의 동전을 원하는 만큼 바로 아래 계단으로 내립니다. 1번 계단에서 내린 동전은 없어집니다
staircase-setting = { staircase-title }: 동전 개수는 1번 계단부터 차례로 { $coins }입니다
staircase-form = <계단> <개수>
staircase-moving = 동전 { $coins }개{ $tense ->
   *[plain] { " " }내리기
    [present] 를 내립니다
    [past] 를 내렸습니다
}
staircase-move = { shared-of-part }{ $from }번 계단에서 { $to }번으로 { staircase-moving }
staircase-move-off = { shared-of-part }1번 계단에서 바닥으로 { staircase-moving }

staircase-expected = 계단별 동전 개수(예: staircase 2 1 4)
staircase-too-many = 동전은 모두 합쳐 10^18개까지인데 { $total }개입니다
staircase-move-none = 동전을 1개 이상 내려야 합니다

staircase-why = 홀수 번째 계단으로 내려온 동전은 곧바로 다시 내리면 되므로 홀수 번째 계단만 보면 됩니다. 그 님 합은 { shared-nim-sum }.
staircase-only-odd = 홀수 번째 계단만 보면 됩니다.
