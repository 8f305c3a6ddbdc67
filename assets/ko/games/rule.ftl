rule-title = 나만의 규칙
rule-blurb = 규칙을 한 줄로 쓰고 겨루기
rule-short-rule = 남길 것: { $rule }
rule-full-rule = 더미 [{ $names }] 하나를 골라 다음 중 하나로 바꿉니다: { $rule }
rule-form = <더미> <선택>
rule-move = { shared-in-part }{ EUL($from) } { RO($to) } { $tense ->
   *[plain] 바꾸기
    [present] 바꿉니다
    [past] 바꿨습니다
}
rule-move-remove = { shared-in-part }{ EUL($from) } { $tense ->
   *[plain] 없애기
    [present] 없앱니다
    [past] 없앴습니다
}
rule-setting = { $game }: { $count ->
    [0] 남은 더미가 없습니다
   *[other] 더미는 { $piles }입니다
}
rule-why-value = 이 더미의 그런디 수는 { $value }입니다. { $value ->
    [0] 어떻게 바꿔도 0을 남길 수 없습니다.
   *[other] 0을 남기는 수가 있습니다.
}

## The list of moves

rule-choices = { $pile }의 선택지: { $choices }
rule-choice = "{ $typed }" 입력 시 { $to }
rule-more-choices = 그 밖에 { $more }가지
rule-more-piles = 뒤의 더미에도 저마다 선택지가 있습니다.
rule-can-become = 바꾸면
rule-no-move = 바꿀 수 없음
rule-split = 나누기
rule-was = 원래 { $from }

## Named rules

rule-named-title = { $name ->
   *[euclid] 유클리드 게임
    [lasker] 래스커의 님
    [moore] 무어의 님
    [turtles] 가짜 거북
}
rule-short-named = { $name ->
   *[euclid] 작은 수의 배수 빼기
    [lasker] 한 더미에서 가져가거나 둘로 나누기
    [moore] 한두 더미에서 가져가기
    [turtles] 더 작은 더미 0~2개로 바꾸기
}
rule-full-named = { $name ->
   *[euclid] 큰 수에서 작은 수의 배수를 뺍니다. 한쪽이 0이 되면 더 할 수 없습니다
    [lasker] 한 더미에서 원하는 만큼 가져가거나, 한 더미를 둘로 나눕니다
    [moore] 세 더미 중 하나 또는 둘을 골라 각각 원하는 만큼 가져갑니다
    [turtles] 더미 하나를 없애고, 그보다 작으면서 크기가 서로 다른 더미를 두 개까지 놓습니다. 크기가 5인 더미를 다섯 번째 자리의 앞면으로 보면 동전 뒤집기 게임과 같습니다
}

## Reading

rule-needs-to = rule 뒤에는 규칙이 필요합니다. 예: rule [10] to=([n-1]; [n-3])
rule-needs-piles = 이 규칙에는 to= 앞에 { $example } 같은 더미가 하나 이상 필요합니다
rule-stray-number = 더미마다 대괄호로 묶어 쓰세요. 예: [3,4] [5,6]
rule-too-wide = 한 더미에 수가 { $count }개 있습니다. 한도는 { $most }개입니다
rule-unequal-piles = 더미마다 수의 개수가 같아야 하는데, { $width }개인 것과 { $count }개인 것이 있습니다
rule-table-too-wide = 표는 더미에 수가 하나나 둘일 때만 만들 수 있는데, 이 규칙은 { $width }개입니다

## Illegal moves, and rules that make no game

rule-no-such-choice = { $count ->
    [0] { $number }번 더미는 바꿀 수 없습니다
    [1] { $number }번 더미에 { $choice }번 선택지는 없습니다. 1번뿐입니다
   *[other] { $number }번 더미에 { $choice }번 선택지는 없습니다. 1번부터 { $count }번까지 있습니다
}
rule-overflow = 더미 { $pile }에서 오버플로가 납니다. 값이 2^63보다 작아야 합니다
rule-too-many-moves = 더미 { $pile } 하나의 선택지를 나열하는 데만 정해진 계산량을 넘습니다. "nimsum table"로 작은 더미에서 규칙성을 찾아보세요
rule-circle = 이 규칙은 { $moves }수 만에 제자리로 돌아올 수 있어서 게임이 끝나지 않을 수 있습니다: { $circle }
rule-circle-somewhere = 이 규칙은 제자리로 돌아올 수 있어서 게임이 끝나지 않을 수 있습니다
