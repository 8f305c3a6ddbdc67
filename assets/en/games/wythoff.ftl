wythoff-title = Wythoff's game
wythoff-blurb = Race a queen to the corner
wythoff-short-rule = one heap, or both equally
wythoff-full-rule = take any number from one heap, or the same number from both
wythoff-typing-note = On the grid, the queen moves left, down or diagonally towards the corner.
wythoff-form = TAKE TAKE
wythoff-move-first = { shared-take } { $stones } from the first heap{ shared-of-part }
wythoff-move-second = { shared-take } { $stones } from the second heap{ shared-of-part }
wythoff-move-both = { shared-take } { $stones } from both heaps{ shared-of-part }

wythoff-expected = two heaps, as in wythoff 3 5
wythoff-take-none = take at least 1
wythoff-first-too-small = the first heap has only { $size }
wythoff-second-too-small = the second heap has only { $size }
wythoff-unequal = take from one heap only, or the same from both

wythoff-why-won = One move reaches { $a } and { $b }, one of Wythoff's pairs: no move leads from one such pair to another.
wythoff-why-lost = { $a } and { $b } are one of Wythoff's pairs: no move leads from one such pair to another.
wythoff-tip-first = Take from the first heap only.
wythoff-tip-second = Take from the second heap only.
wythoff-tip-both = Take from both heaps.
wythoff-method = Leave a trap: { $ending ->
    [misere] 0 1, 2 2,
   *[normal] 0 0, 1 2,
} 3 5, 4 7, 6 10... Each starts with the first unused number, and its gap is one more.
