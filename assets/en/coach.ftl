# What a lesson or a drill asks, and what it makes of the answer. $phrase is a move's phrase, $groups
# names sizes of group ("fours and ones"), and $given is the learner's number.

coach-drill-who-wins = who wins
coach-drill-find-the-move = find the move
coach-drill-mark-the-losers = mark the traps
coach-drill-win-it = win it
coach-about-who-wins = say if a position is won or lost
coach-about-find-the-move = find a move that wins
coach-about-mark-the-losers = mark every trap
coach-about-win-it = beat a computer that makes no mistake

## Questions that cannot be asked

coach-sum-has-no-chart = a sum or a rule has no chart to mark: mark-the-losers is for lines, single heaps and two heaps
coach-theme-of-another-game = the theme "{ $name }" is only for the game { $game }
coach-theme-has-no-chart = the theme "{ $name }" has three heaps or more, and so no chart to mark
coach-theme-is-misere = the theme "{ $name }" is only for games where the last move loses
coach-unfit-over = this game is over, so there is nothing to ask
coach-unfit-no-chart = this position has no chart to mark: only lines, grids, single heaps and two heaps do
coach-unfit-large = this position is too large to mark: the most is { $most } cells or stones
coach-unfit-lost = this position has no winning move
coach-unfit-won = this position has a winning move

## Questions

coach-ask-who-wins = Your move. Can you win, whatever the computer does?
coach-ask-move = Leave a trap.
coach-ask-number = Say a trap.
coach-ask-every-move = Find every winning move, one after another.
coach-ask-win = Win the game.
coach-ask-try = Try each move.
coach-ask-try-some = Try any { $moves } moves.
coach-ask-losers = Mark every trap.
coach-ask-backwards = Mark the traps, last first.
coach-ask-split = Which groups make { $size }?
coach-ask-columns = Which groups have no partner?
coach-ask-nim-sum = What is the nim-sum?
coach-ask-heap = Which heap must you take from?
coach-ask-leave = How many stones must heap { $heap } keep?
coach-ask-value = You may { $rule }, so a move leaves { $left }. What is the value of { $size }?

## Moves

coach-right = Right.
coach-won = You win.
coach-found-already = You have that one already. There is another.
coach-found-all = { shared-winning-moves }, and no other.
coach-found-some = That is { shared-winning-moves } so far. Find another.
coach-reply = The computer { $phrase }.
coach-tried-already = You have tried one like that. Try another.
coach-reply-equal = The computer { $phrase }: two equal heaps.
coach-reply-pairs = The computer { $phrase }: all paired again.
coach-reply-wins = The computer { $phrase }, and wins.
coach-reply-leads = The computer { $phrase }, and now you are in a trap.

## Who wins

coach-in-fact-won = In fact you can: { $phrase }.
coach-in-fact-lost = In fact it is a trap. Suppose you { $phrase }.
coach-in-fact-last = In fact every move loses: { $phrase }, and you have made the last one.

## Numbers

coach-solution-split = The groups of { $size } are { $groups }.
coach-solution-columns = The { $groups } do not pair off.
coach-solution-nim-sum = The { $groups } do not pair off, so it is { $sum }.
coach-solution-heap = The largest group with no partner is { shared-group }, and heap { $heap } has one.
coach-solution-leave = The { $groups } need partners, so heap { $heap } keeps { $leave }.
coach-solution-value = { $moves ->
    [one] The size that it can leave has the value
   *[other] The sizes that it can leave have the values
} { $values }, so the smallest one missing is { $value }.
coach-pick-first = Pick at least one first.
coach-no-such-heap = The heaps go from 1 to { $heaps }.
coach-no-such-reason = The reasons go from 1 to { $reasons }.
coach-binary-digits = { $given } is the right digits, in binary. Add up the groups that its 1s stand for.
coach-wrong-split = Those make { $given }, not { $size }.
coach-wrong-total = { $given } is all the stones, but only groups with no partner count.
coach-wrong-sum = { $given } counts a group that no heap has.
coach-wrong-column = { $count ->
    [0] There are no { shared-groups }, so none is left over.
    [1] Only one heap has { shared-group }, so that has no partner.
   *[other] There are { $count } { shared-groups }, { $odd ->
        [0] which pair off.
       *[1] so one is left over.
    }
}
coach-wrong-heap = Heap { $heap } does not have { shared-group } to give up.
coach-wrong-take = { $given } is what to take, not what to keep.
coach-wrong-more = A move must leave fewer than { $size }.
coach-wrong-leave = Keeping { $given } would leave the { $groups } unpaired.
coach-wrong-reached = { $given } is not missing: it is the value of size { $size }.
coach-wrong-not-least = { $given } is missing, but so is a smaller number.

## Marks

coach-mark-blocked = { $cell } is blocked, so nobody ever stands there.
coach-mark-nowhere = Nobody can get to { $cell }.
coach-mark-right = { $count ->
    [0] Right.
    [1] Right. { $from } can reach { $cell }, so it is not a trap.
   *[other] Right. { $from } can reach { $cell }, so they are not traps.
}
coach-mark-too-early = One at a time: a trap nearer the end comes first.
coach-mark-has-win = { $cell } is not a trap: from there you can { $phrase }, which leaves a trap.
coach-mark-has-won = { $cell } is not a trap: whoever goes there has lost.
coach-missed-end = You left out { $cell }: whoever must move from there has no move.
coach-missed = You left out { $cell }: no move from there reaches a trap.

## Answers

coach-answer-outcome = { $outcome ->
    [win] Yes, you can.
   *[loss] No, you cannot.
}
coach-answer-marks = They are { $cells }.
coach-answer-moves = To win, { $phrase }.
coach-aid-traps = The traps are { $cells }.
coach-aid-groups = In groups, the heaps are { $groups }.
coach-aid-binary = In binary, the heaps are { $digits }.
coach-aid-parts = The values of the parts are { $values }.
coach-aid-values = From size 0 up, the values are { $values }.
