# Reasons and tips that hold for any game. Those of a formula are in its game's file.

why-over = { $ending ->
    [misere] No move is left, and whoever made the last move has lost.
   *[normal] No move is left, and whoever cannot move loses.
}
why-values = The { shared-piles } act like Nim heaps of { $values } (their Grundy values), whose nim-sum is { shared-nim-sum }.
why-tame-middle = { shared-acts-like }: the nim-sum is { shared-nim-sum }. Misere play changes only the ending.
why-tame-not-yet = { shared-acts-like }, but the misere ending has not begun: the nim-sum is { shared-nim-sum }.
why-tame-turning = { shared-acts-like }. One move begins the misere ending, and wins: it leaves only 0s and an odd number of 1s.
why-tame-ending = { shared-acts-like }. This is the misere ending: whoever leaves an odd number of 1s wins, and { $sum ->
    [0] one move does.
   *[other] that has been done.
}
why-tame-rule = The misere ending: leave only 0s and an odd number of 1s.
why-searched = { $outcome ->
    [win] No shortcut applies, but working back through every way to play finds a move that the other player cannot answer.
   *[loss] No shortcut applies, but working back through every way to play finds a winning answer to every move.
}

## Tips, one step further each time

why-tip-won = You can win from here.
why-tip-look-at = Look at { shared-pile } { $number }.
why-tip-work-up = Work up from the smallest sizes: which are traps?
why-tip-sides = Look at what each move leaves: one { shared-pile }, or two.
why-tip-lost = This is a trap: against perfect play, you lose.
why-tip-stall = No move wins. Make a small one, and give your opponent room to slip.
why-tip-wait = Check each reply: if it leaves you no trap, you can win again.
why-method-sizes = A size is a trap if no move from it leaves a trap. Find one that you can leave.
why-method-twins = Leave two equal { shared-piles }. Then you can copy every move.
why-method-value = A Grundy value of { $value } there must become { $wanted }, so that the nim-sum is 0.
why-method-exception = A Grundy value of { $value } there must become { $wanted }.
why-method-nim-sum = The nim-sum is { $sum }. Find the move there that makes it 0.
why-method-search = No shortcut applies. Try each move there, and look for an answer to every reply.

## Mistakes in any game

why-mistake-last-move = That was the last move, and here the last move loses.
why-mistake-normal-rule = That would be right if the last move won, but here it loses.
why-mistake-sizes = That left { $left }, where the trap was { $wanted }.
why-mistake-nim-sum = That left nim-sum { $sum }, not 0.
why-mistake-other = That left the other player a winning move.

## When there is no answer

why-over-budget = this position needs more than the solver's work budget
why-over-budget-way-out = { why-over-budget }; --no-limit lifts it
why-over-memory = this position needs more than the solver's limit of 4 GiB of memory
why-cancelled = the work was cancelled
