# A rule of your own. $name is one of the rules that have names, and piles come as text: [4,7].

rule-title = Your own rule
rule-blurb = Write the moves in one line, and play
rule-short-rule = leave { $rule }
rule-full-rule = turn one pile [{ $names }] into one of these: { $rule }
rule-form = PILE CHOICE
rule-move = { $tense ->
   *[plain] turn
    [present] turns
    [past] turned
} { $from } into { $to }{ shared-in-part }
rule-move-remove = { $tense ->
   *[plain] remove
    [present] removes
    [past] removed
} { $from }{ shared-in-part }
rule-setting = { $game } with { $count ->
    [0] no pile left
    [one] the pile { $piles }
   *[other] the piles { $piles }
}
rule-why-value = The pile acts like a Nim heap of { $value } (its Grundy value), { $value ->
    [0] so no move leaves a 0.
   *[other] so one move leaves a 0.
}

## The list of moves

rule-choices = Choices for { $pile }: { $choices }
rule-choice = "{ $typed }" leaves { $to }
rule-more-choices = and { $more } more
rule-more-piles = The later piles have their choices too.
rule-can-become = can become
rule-no-move = has no move
rule-split = split
rule-was = was { $from }

## Named rules

rule-named-title = { $name ->
   *[euclid] Euclid's game
    [lasker] Lasker's Nim
    [moore] Moore's Nim
    [turtles] Mock Turtles
}
rule-short-named = { $name ->
   *[euclid] take a multiple of the smaller
    [lasker] take from a pile, or split it
    [moore] take from one heap or two
    [turtles] swap a pile for 0 to 2 smaller
}
rule-full-named = { $name ->
   *[euclid] take a multiple of the smaller number from the larger one. There is no move once either is 0
    [lasker] take any number of stones from one pile, or split one pile in two
    [moore] take any number of stones from one of the three heaps, or from two of them at once
    [turtles] remove one pile, and put back up to two smaller ones of different sizes. This is the game of turning coins, in which a pile of 5 is a head in the fifth place
}

## Reading

rule-needs-to = rule needs its moves, as in rule [10] to=([n-1]; [n-3])
rule-needs-piles = this rule needs one or more piles before to=, each like { $example }
rule-stray-number = put each pile in its own square brackets, as in [3,4] [5,6]
rule-too-wide = a pile has { $count } numbers, past the limit of { $most }
rule-unequal-piles = the piles must all be of one length, but one has { $width } and another { $count }
rule-table-too-wide = a table takes piles of one or two numbers, but this rule's have { $width }

## Illegal moves, and rules that make no game

rule-no-such-choice = { $count ->
    [0] pile { $number } has no move
    [1] pile { $number } has no choice { $choice }: its only one is 1
   *[other] pile { $number } has no choice { $choice }: they go from 1 to { $count }
}
rule-overflow = the rule overflows at the pile { $pile }: its numbers must stay below 2^63
rule-too-many-moves = listing the moves of the one pile { $pile } needs more than the solver's work budget; "nimsum table" may show a pattern in smaller piles
rule-circle = the rule can go round in a circle of { shared-moves }, so the game need never end: { $circle }
rule-circle-somewhere = the rule can go round in a circle, so the game need never end
