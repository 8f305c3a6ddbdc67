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

heaps-why-mex = { $value ->
    [0] The moves reach the Grundy values { "{" }{ $options }{ "}" }; the least one missing (the mex) is 0, so no move reaches 0, which is losing.
   *[other] The moves reach the Grundy values { "{" }{ $options }{ "}" }; the least one missing (the mex) is { $value }, so some move reaches 0, which is losing.
}
