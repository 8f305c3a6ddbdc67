fibonacci-title = Fibonacci Nim
fibonacci-blurb = Take up to twice the last take
fibonacci-short-rule = take up to { $limit } now
fibonacci-doubling = take at least one stone and at most twice what was just taken
fibonacci-full-rule = { fibonacci-doubling }; the first move may take all but one
fibonacci-full-rule-with-limit = { fibonacci-doubling }; the first move may take up to { $limit }
fibonacci-setting = { fibonacci-title } with { $stones } stones, at most { $limit } to take now
fibonacci-form = TAKE
fibonacci-move = { shared-take } { $stones } { $stones ->
    [one] stone
   *[other] stones
}{ shared-in-part }

fibonacci-expected = one heap, as in fibonacci 20
fibonacci-limit-zero = "limit=0" allows no move: the limit is at least 1
fibonacci-take-none = take at least 1
fibonacci-too-many = { $take } is too many: the limit is { $limit }
fibonacci-table-note = Each heap is at the start of its game.

fibonacci-counted-stones = { $ending ->
    [misere] the stones before the last
   *[normal] the stones
}
fibonacci-reach = { $outcome ->
    [win] can be taken
   *[loss] is more than may be taken
}
fibonacci-why-one-stone = One stone is left, and whoever takes it loses.
fibonacci-why-one-term = The count of { fibonacci-counted-stones } is a Fibonacci number, { $term }, and that { fibonacci-reach } at once.
fibonacci-why-terms = As a sum of Fibonacci numbers (the Zeckendorf sum), { fibonacci-counted-stones } are { $larger } + { $smallest }, and the last term { fibonacci-reach }.
fibonacci-why-several-terms = As a sum of Fibonacci numbers (the Zeckendorf sum), { fibonacci-counted-stones } are { $larger } + { $smallest }. The last terms add up to { $take }, and taking them leaves no term within reach.
fibonacci-tip = Break { fibonacci-counted-stones } into Fibonacci numbers (1, 2, 3, 5, 8, ...), largest first.
fibonacci-method = Take the smallest of those numbers, or the smallest few, so that the next is more than twice your take.
