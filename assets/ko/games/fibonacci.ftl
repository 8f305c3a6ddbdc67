fibonacci-title = 피보나치 님
fibonacci-blurb = 앞사람의 두 배까지 가져가기
fibonacci-short-rule = 이번에는 { $limit }개까지 가져가기
fibonacci-doubling = 돌을 1개 이상, 앞사람이 가져간 개수의 두 배까지 가져갑니다
fibonacci-full-rule = { fibonacci-doubling }. 첫 수에는 전부 가져가지만 않으면 됩니다
fibonacci-full-rule-with-limit = { fibonacci-doubling }. 첫 수에는 { $limit }개까지 가져갈 수 있습니다
fibonacci-setting = { fibonacci-title }: 돌이 { $stones }개 있고, 이번에는 { $limit }개까지 가져갈 수 있습니다
fibonacci-form = <개수>
fibonacci-move = { shared-in-part }돌 { $stones }개{ shared-take }

fibonacci-expected = 더미 하나(예: fibonacci 20)
fibonacci-limit-zero = "limit=0"이면 둘 수가 없습니다. 1 이상으로 쓰세요
fibonacci-take-none = 1개 이상 가져가야 합니다
fibonacci-too-many = { $take }개는 너무 많습니다. { $limit }개까지만 됩니다
fibonacci-table-note = 모두 첫 수를 두기 전의 값입니다.

fibonacci-counted-stones = { $ending ->
    [misere] 마지막 하나를 뺀 돌의 개수
   *[normal] 돌의 개수
}
fibonacci-reach = { $outcome ->
    [win] 가져갈 수 있습니다
   *[loss] 가져갈 수 없습니다
}
fibonacci-why-one-stone = 돌이 하나 남았고, 그 돌을 가져가는 사람이 집니다.
fibonacci-why-one-term = { IGA(fibonacci-counted-stones) } 피보나치 수 { $term }이고, 그만큼을 한 번에 { fibonacci-reach }.
fibonacci-why-terms = { EUL(fibonacci-counted-stones) } 피보나치 수의 합(제켄도르프 표현)으로 나타내면 { $larger } + { $smallest }이고, 마지막 항만큼을 { fibonacci-reach }.
fibonacci-why-several-terms = { EUL(fibonacci-counted-stones) } 피보나치 수의 합(제켄도르프 표현)으로 나타내면 { $larger } + { $smallest }입니다. 뒤쪽 항들의 합인 { $take }개를 가져가면 상대가 가져갈 수 있는 항이 남지 않습니다.
fibonacci-tip = { EUL(fibonacci-counted-stones) } 큰 것부터 피보나치 수(1, 2, 3, 5, 8, ...)의 합으로 써 보세요.
fibonacci-method = 그중 가장 작은 항, 또는 작은 항들의 합만큼 가져가세요. 그다음 항이 가져간 개수의 두 배보다 커야 합니다.
