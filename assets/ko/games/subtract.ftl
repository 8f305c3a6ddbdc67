subtract-title = 뺄셈 게임
subtract-blurb = 정해진 개수만 가져가기
subtract-short-rule = { $amounts }개 가져가기
subtract-full-rule = 더미 하나에서 돌을 { $amounts }개 가져갑니다
subtract-named = { $name ->
   *[half] 더미의 절반까지
    [divisor] 더미 크기의 약수만큼(전부는 안 됨)
    [coprime] 더미 크기와 서로소인 개수만큼
    [square] 제곱수(1, 4, 9 등)만큼
    [prime] 소수(2, 3, 5 등)만큼
    [power] 2의 거듭제곱(1, 2, 4 등)만큼
}
subtract-short-named = { subtract-named } 가져가기
subtract-full-named = 더미 하나를 골라 { subtract-named } 가져갑니다
subtract-short-condition = n개 중 k개 가져가기(조건: { $condition })
subtract-full-condition = 돌이 n개인 더미 하나에서 k개를 가져갑니다(조건: { $condition })
subtract-short-both = n개 중 k = { $amounts }개 가져가기(조건: { $condition })
subtract-full-both = 돌이 n개인 더미 하나에서 k개를 가져갑니다(k는 { $amounts }, 조건: { $condition })

subtract-no-amounts = "subtract"에는 take=1,3,4처럼 가져갈 개수를 쓰거나 if=(k <= n / 2)처럼 조건을 써야 합니다
subtract-empty-list = "take=" 뒤가 비었습니다. take=1,3,4처럼 개수를 쓰세요
subtract-zero = "take=0"이면 게임이 끝나지 않을 수 있습니다. 1 이상으로 쓰세요
subtract-too-large = { $size }개는 너무 많습니다. 조건이 있으면 더미는 10^7개까지입니다. 조건에 n이 없고 take= 목록(10만 가지까지)이 함께 있을 때만 더 커도 됩니다
subtract-try-a-rule = { $cause }. 같은 게임을 규칙으로 쓰면 따져 볼 경우가 줄어듭니다: { $game }

subtract-take-none = 1개 이상 가져가야 합니다
subtract-not-met = { $size }개에서 { $take }개는 가져갈 수 없습니다(조건: { $condition })
subtract-not-listed = { $take }개는 가져갈 수 없습니다. 가져갈 수 있는 개수는 { $amounts }입니다
