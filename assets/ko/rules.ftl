## Illegal moves

rules-wrong-form = 이 게임의 수는 { $form } 꼴로 입력합니다
rules-not-a-move = "{ $typed }": 지금 상태에서는 규칙에 맞지 않습니다
rules-no-such-pile = { $count ->
    [1] { $number }번 { EUN(shared-pile) } 없습니다. 1번 하나뿐입니다
   *[other] { $number }번 { EUN(shared-pile) } 없습니다. 1번부터 { $count }번까지 있습니다
}
rules-empty-pile = { $number }번 { EUN(shared-pile) } 비어 있습니다
rules-pile-too-small = { $number }번 { shared-pile }에는 { IGA(shared-piece) } { $size }개밖에 없습니다
rules-missing-part = "{ $example }"처럼 게임 번호부터 쓰세요

## The rules

rules-turn = 자기 차례에 { $rule }.
rules-turn-in-sum = 자기 차례에 게임 하나를 골라 진행합니다.
rules-parts = { $parts }번 게임{ $count ->
    [1] 에서는
   *[other] 에서는 모두
} { $rule }.
rules-later-parts = { $last }번 뒤의 게임도 저마다의 규칙을 따릅니다.
rules-last-move = { $ending ->
    [misere] 마지막에 하는 사람이 집니다.
   *[normal] 마지막에 하는 사람이 이깁니다.
}
rules-ending = { $ending ->
    [misere] 마지막에 하면 패배
   *[normal] 마지막에 하면 승리
}
rules-no-move = 남은 수가 없습니다.
rules-typing = { $form } 꼴로 입력하세요. 예: "{ $example }"({ $phrase }).
rules-typing-in-sum = 수는 <게임>: { $form } 꼴로 입력하세요. 예를 들어 "{ $example }" 입력은 "{ $phrase }"입니다.
rules-either-move = { $first } 또는 { $second }

## A move in brief

rules-change = { $from }→{ $to }
rules-change-in-pile = { $number }번 { shared-pile } { $change }
rules-change-in-part = { $part }번 게임 { $brief }

## Sums

rules-sum-title = 게임의 합
rules-sum-blurb = 여러 게임을 놓고 하나씩 골라 하기
rules-sum-short = 한 게임 골라 하기

## What is on the table

rules-setting-one = { $game }: { shared-piece } { $size }개가 한 { RO(shared-pile) } 놓여 있습니다
rules-setting-two = { $game }: 두 { shared-piles }에 { IGA(shared-pieces) } { $first }개, { $second }개 있습니다
rules-setting-many = { $game }: 각 { shared-piles }의 { shared-pieces } 개수는 { $sizes }입니다
rules-setting-parts = { $first }. { $second }

## Terms

rules-term-losing = 함정은 필패 상태입니다. 상대가 실수하지 않는 한, 함정을 넘겨받은 사람이 집니다. 함정을 넘겨주면 이깁니다.
rules-term-nim-sum = 어떤 더미든 큰 것부터 떼어 내면 1, 2, 4, 8, ...개짜리 묶음으로 나뉩니다. 이진수의 1 하나가 묶음 하나입니다. 짝이 안 맞는 묶음의 크기를 모두 더한 값이 님 합입니다.
rules-term-grundy-value = 그런디 수는 다음 상태들의 그런디 수에 없는 가장 작은 값이고, 0이면 함정입니다.
