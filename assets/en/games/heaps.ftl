# What the games on heaps share. $pile is a heap of stones or a row of pins.

heaps-form-take = HEAP TAKE
heaps-form-take-and-left = HEAP TAKE LEFT
heaps-form-left = HEAP LEFT
heaps-typing-note = LEFT is how many stay left of the gap.

heaps-taking = { $pile ->
    [row] { $tense ->
       *[plain] knock down
        [present] knocks down
        [past] knocked down
    } { $take } { $take ->
        [one] pin
       *[other] pins
    }
   *[heap] { shared-take } { $take }
}
heaps-move = { heaps-taking } from { shared-pile } { $number }{ shared-of-part }
heaps-move-end = { heaps-taking } from the end of { shared-pile } { $number }{ shared-of-part }
heaps-move-middle = { heaps-move }, leaving { $left } and { $right }
heaps-move-split = { $tense ->
   *[plain] split
    [present] splits
    [past] split
} { shared-pile } { $number }{ shared-of-part } into { $left } and { $right }

heaps-and-so-on = { $sizes }...
heaps-why-leave = The way to win is to leave { $sizes }; one move leaves { $target }.
heaps-why-cannot-leave = The way to win is to leave { $sizes }; { $size } is one, and no move from it reaches another.
heaps-why-twins = The two { shared-piles } of { $size } are alike, so any move in one can be copied in the other.
heaps-why-halves = One move leaves two { shared-piles } of { $half }, and then every move can be copied.
heaps-why-value = { $value ->
    [0] A { shared-pile } of { $size } has Grundy value 0, like an empty Nim heap: every move can be answered.
   *[other] A { shared-pile } of { $size } acts like a Nim heap of { $value } (its Grundy value), and one move can make that 0.
}
heaps-why-remainders = The way to win is to leave a heap whose remainder by { $period } is { $remainders }; { $size } has remainder { $own }.
heaps-from-to = { $first } to { $last }

## Misere play with a few exceptions. $mix is a list of the phrases that follow.

heaps-why-no-exception = { shared-acts-like }: the nim-sum is { shared-nim-sum }. Misere play differs only in a few mixes of short { shared-piles }.
heaps-why-exception = A nim-sum of { $sum } usually wins, but misere play has exceptions, and this one loses: { $mix }.
heaps-why-to-exception = One move leaves an exception that loses in misere play, whatever its nim-sum: { $mix }.
heaps-exception-to-leave = A misere exception to leave: { $sizes }.
heaps-mix-one = one { shared-pile } of { $sizes }
heaps-mix-odd = an odd number of { shared-piles } of { $sizes }
heaps-mix-even = an even number of { shared-piles } of { $sizes }
