count-title = Number line
count-blurb = Count up in turns, past blocked numbers
count-heading = Count to { $end }
count-short-rule = { $step ->
    [1] add 1
    [2] add 1 or 2
    [3] add 1, 2 or 3
   *[other] add 1 to { $step }
}
count-full-rule = { count-short-rule } to the last number and say the result; never a blocked number (you may jump over those) and never past the end
count-rule = On your turn, { count-short-rule } to the last number and say the result.
count-rule-blocked = You may jump over a blocked number, but never stop on one.
count-rule-blocked-short = Red numbers can only be jumped.
count-ending = { $ending ->
    [misere] saying { $end } loses
   *[normal] saying { $end } wins
}
count-ending-early = { $ending ->
    [misere] the last number said loses
   *[normal] the last number said wins
}
count-setting = { count-heading } from { $at }
count-setting-blocked = { count-heading } from { $at }, with { $blocked } blocked
count-form = NUMBER
count-typing = Type the number to say, such as { $number }. You may also count up to it, as in { $run }, or type +{ $step } to add { $step }.
count-move = { $tense ->
   *[plain] say
    [present] says
    [past] said
} { $number }{ shared-in-part }

count-expected = one number, its end, as in count 12 step=3 blocked=2,4,5
count-step-zero = "step=0" allows no move: the step is at least 1
count-start-past-end = "at={ $at }" is past the end of the line, { $end }
count-blocked-past-end = blocked cell "{ $cell }" is past the end of the line, { $end }
count-start-blocked = "{ $at }" cannot be blocked: the count stands on it
count-table-needs-end = a number line needs its end, as in count 12 step=3

count-not-above = { $number } is not above the last number, { $at }
count-past-end = { $number } is past the end of the line, { $end }
count-too-far = { $number } is too far: from { $at } the most is { $reach }
count-blocked = { $number } is blocked
count-not-a-run = several numbers must count on from { $at }, one by one
count-meant-to-add = { count-not-above }; to add { $number }, type +{ $number }

count-series = { $first }, { $second } and so on to { $last }
count-why-pattern = The numbers to say are { $stride } apart: { $cells }.
count-why-last = Saying { $cell } leaves the other player without a move.
count-why-in-reach = Say { $cell }. Whatever they say, you can say { $next }.
count-why-before-last = Say { $cell }. They then have only the last number, which loses.
count-why-too-far = From { $at }, { $cell } is out of reach, but after any move the other player can say it.
count-why-only-last = Every move from { $at } is the last of the game, and the last move loses.

count-tip = { $ending ->
    [misere] Start from the end: whoever says { $finish } loses.
   *[normal] Start from the end: whoever says { $finish } wins.
}
count-method = From the last trap, count back { $stride } at a time, until one is in reach.
count-method-blocked = From the last trap, count back { $stride } at a time. Where that is blocked, go on from the free number before it.
count-mistake-blocked = With nothing blocked, { $said } would win. Here the trap was { $target }.
count-mistake-short = That stopped short of the trap, { $target }.
count-mistake-past = That went past the trap, { $target }.
