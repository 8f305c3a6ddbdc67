# Pieces of English grammar. Messages in every other file may refer to these, and a message that is
# referred to sees the variables of the one that refers to it.

shared-sentence = { CAPITAL($phrase) }.
shared-heading = { CAPITAL($phrase) }
shared-list-or = { $others } or { $last }
shared-list-and = { $others } and { $last }
shared-on-line = line { $line }: { $cause }
shared-in-file = { $file }: { $cause }
shared-winning-moves = { $wins } winning { $wins ->
    [one] move
   *[other] moves
}
shared-moves = { $moves } { $moves ->
    [one] move
   *[other] moves
}
shared-nim-sum = { $sum ->
    [0] 0, which any move spoils
   *[other] { $sum }, which one move can make 0
}

## Piles, and what they are made of

shared-pile = { $pile ->
   *[heap] heap
    [row] row
    [chocolate] row
    [stair] stair
    [numbers] pile
    [part] part
}
shared-piles = { shared-pile }s
shared-piece = { $pile ->
   *[heap] stone
    [row] pin
    [chocolate] square
    [stair] coin
}
shared-pieces = { shared-piece }s
shared-acts-like = { $count ->
    [one] The { shared-pile } acts like a Nim heap of { $values }
   *[other] The { shared-piles } act like Nim heaps of { $values }
}

## The groups that a heap splits into

shared-group = { $size ->
    [16] a sixteen
    [8] an eight
    [4] a four
    [2] a two
   *[1] a one
}
shared-groups = { $size ->
    [16] sixteens
    [8] eights
    [4] fours
    [2] twos
   *[1] ones
}

## A move is a phrase in three tenses. $sum_part is its part of a sum, or else 0.

shared-take = { $tense ->
   *[plain] take
    [present] takes
    [past] took
}
shared-of-part = { $sum_part ->
    [0] { "" }
   *[other] { " " }of part { $sum_part }
}
shared-in-part = { $sum_part ->
    [0] { "" }
   *[other] { " " }in part { $sum_part }
}

## Players, in the middle of a sentence and as a label in a list

shared-player = { $player ->
    [computer] the computer
   *[other] { shared-player-label }
}
shared-player-label = { $player ->
   *[you] you
    [computer] computer
    [one] player 1
    [two] player 2
}
shared-player-start = { CAPITAL(shared-player) }
shared-opponent = { $opponent ->
   *[perfect] perfect
    [tricky] tricky
    [hard] hard
    [medium] medium
    [easy] easy
    [human] human
}
