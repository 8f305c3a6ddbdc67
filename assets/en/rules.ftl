# What is said of the rules of any game. Each game's own phrases are in games/.

## Illegal moves

rules-wrong-form = a move here is typed as { $form }
rules-not-a-move = the rules do not allow "{ $typed }" in this position
rules-no-such-pile = { $count ->
    [1] there is no { shared-pile } { $number }: the only one is { shared-pile } 1
   *[other] there is no { shared-pile } { $number }: they go from 1 to { $count }
}
rules-empty-pile = { shared-pile } { $number } is empty
rules-pile-too-small = { shared-pile } { $number } has only { $size } { $size ->
    [one] { shared-piece }
   *[other] { shared-pieces }
}
rules-missing-part = name the part first, as in "{ $example }"

## The rules. $rule is a game's phrase for its move.

rules-turn = On your turn, { $rule }.
rules-turn-in-sum = On your turn, move in any one part.
rules-parts = { $count ->
    [one] Part
   *[other] Parts
} { $parts }: { $rule }.
rules-later-parts = Each part after part { $last } has the rules of the game that the position names.
rules-last-move = { $ending ->
    [misere] Whoever makes the last move loses.
   *[normal] Whoever makes the last move wins.
}
rules-ending = { $ending ->
    [misere] last move loses
   *[normal] last move wins
}
rules-no-move = No move is left.
rules-typing = Type a move as { $form }: "{ $example }" means { $phrase }.
rules-typing-in-sum = Type a move as PART: { $form }: "{ $example }" means { $phrase }.
rules-either-move = { $first }; or { $second }

## A move in brief, by what it changes

rules-change = { $from }→{ $to }
rules-change-in-pile = { shared-pile } { $number }: { $change }
rules-change-in-part = part { $part }, { $brief }

## Sums

rules-sum-title = Sum of games
rules-sum-blurb = Several games at once: move in any one
rules-sum-short = move in any one part

## What is on the table

rules-setting-one = { $game } with one { shared-pile } of { $size }
rules-setting-two = { $game } with { shared-piles } of { $first } and { $second } { shared-pieces }
rules-setting-many = { $game } with { shared-piles } of { $sizes } { shared-pieces }
rules-setting-parts = { $first }; and { $second }

## Terms

rules-term-losing = A trap is a losing position: whoever must move from it loses against perfect play. You win by leaving one.
rules-term-nim-sum = Any number splits into groups of 1, 2, 4, 8 and so on, largest first; in binary, each is a 1. The nim-sum adds up the sizes that do not pair off.
rules-term-grundy-value = A Grundy value is the least number that is not the value of any move; 0 is a trap.
