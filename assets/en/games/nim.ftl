nim-title = Nim
nim-blurb = Take any number of stones from one heap
nim-short-rule = take any number from one heap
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
nim-why-paired = Every group has a partner, and any move breaks a pair.
nim-why-unpaired = The groups of { $groups } do not pair off, and one move can give every group a partner.
nim-why-nim-sum = That is nim-sum { $sum }.
nim-why-columns = { $sum ->
    [0] In binary, each 1 is a group of stones. Every column is even (nim-sum 0), and any move makes one odd.
   *[other] In binary, each 1 is a group of stones. Some column is odd (nim-sum { $sum }), and one move can make them all even.
}
nim-why-big-heap = Only heap { $heap } has more than one stone: cut it to leave an odd number of single stones, and the other player takes the last.
nim-why-even-singles = Only single stones are left, an even number ({ $singles }), so the other player takes the last.
nim-why-odd-singles = Only single stones are left, an odd number ({ $singles }), so whoever moves now takes the last.

## Tips: where to look, and then the method

nim-tip-singles = Count the single stones that your move will leave.
nim-tip-one-heap = Only one heap is left.
nim-tip-larger = Look at heap { $heap }, the larger one.
nim-tip-group = The largest group with no partner is { shared-group }, and there is one in heap { $heap }.
nim-tip-column = Heap { $heap } has a 1 in the highest odd column of binary digits.
nim-method-singles = Leave nothing but single stones, and an odd number of them.
nim-method-one-heap = You may take as many stones as you like, and the last one wins.
nim-method-equal = Leave two equal heaps. Then you can copy every move.
nim-method-paired = Without heap { $heap }, the others pair off already. So take all of it.
nim-method-groups = Without heap { $heap }, the { $groups } lack a partner. So leave just those in heap { $heap }.
nim-method-xor = Leave in heap { $heap } the nim-sum (XOR) of all the other heaps.

## Mistakes

nim-mistake-took-the-rest = You took { $take }, but needed to leave { $take }.
nim-mistake-singles = Right heap, but the single stones left are an even number, { $singles }.
nim-mistake-one-big-heap = Right heap, but just one heap has more than one stone now, and whoever cuts that chooses the ending.
nim-mistake-not-all = One move could have taken the whole heap.
nim-mistake-unequal = Right heap, but the two are not equal.
nim-mistake-still-unpaired = Right heap, but the { $groups } are still unpaired.
nim-mistake-unpaired = Right heap, but that leaves the { $groups } unpaired.
nim-mistake-nim-sum = Right heap, but that leaves nim-sum { $sum }, not 0.
nim-mistake-single-stone = Wrong heap: the one to cut is the one with more than one stone.
nim-mistake-smaller-heap = Wrong heap: only the larger one can be cut to match the other.
nim-mistake-no-group = Wrong heap: the largest unpaired group was { shared-group }, and heap { $heap } had none.
nim-mistake-no-digit = Wrong heap: heap { $heap } had a 0 in the highest odd column of binary digits.
