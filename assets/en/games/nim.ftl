nim-title = Nim
nim-blurb = Take any number of stones from one heap
nim-short-rule = take from one heap
nim-full-rule = take as many stones as you like, at least one, from one heap
nim-ending = { $ending ->
    [misere] last stone loses
   *[normal] last stone wins
}
nim-move = { shared-take } { $stones } from heap { $heap }{ shared-of-part }
nim-take-none = take at least 1 stone

nim-why-one-heap = Only one heap is left, and one move can take it all.
nim-why-two-heaps = { $sum ->
    [0] The two heaps are equal, so any move in one can be copied in the other.
   *[other] One move can make the two heaps equal, and then every move can be copied.
}
nim-why-split = Split each heap into groups of 16, 8, 4, 2 and 1.
nim-why-paired = Every group has a partner (nim-sum 0), and any move breaks a pair.
nim-why-unpaired = The groups of { $groups } do not pair off (nim-sum { $sum }), and one move can give every group a partner.
nim-why-columns = { $sum ->
    [0] In binary, each 1 is a group of stones. Every column is even (nim-sum 0), and any move makes one odd.
   *[other] In binary, each 1 is a group of stones. Some column is odd (nim-sum { $sum }), and one move can make them all even.
}
nim-why-big-heap = Only heap { $heap } has more than one stone: cut it to leave an odd number of single stones, and the other player takes the last.
nim-why-even-singles = Only single stones are left, an even number ({ $singles }), so the other player takes the last.
nim-why-odd-singles = Only single stones are left, an odd number ({ $singles }), so whoever moves now takes the last.
nim-tip-singles = Count the single stones that your move will leave.
