# Reasons and tips that hold for any game. Those of a formula are in its game's file.

why-over = { $ending ->
    [misere] No move is left, and whoever made the last move has lost.
   *[normal] No move is left, and whoever cannot move loses.
}
why-values = The { shared-piles } act like Nim heaps of { $values } (their Grundy values), whose nim-sum is { shared-nim-sum }.
why-searched = { $outcome ->
    [win] No shortcut applies, but working back through every way to play finds a move that the other player cannot answer.
   *[loss] No shortcut applies, but working back through every way to play finds a winning answer to every move.
}

## Tips, one step further each time

why-tip-won = You can win from here.
why-tip-look-at = Look at { shared-pile } { $number }.
why-tip-work-up = Work up from the smallest sizes: which are losing for whoever moves?
why-tip-lost = Against perfect play, this position is lost for you.
why-tip-stall = No move wins. Make a small one, and give your opponent room to slip.

## When there is no answer

why-over-budget = this position needs more than the solver's work budget
why-over-budget-way-out = { why-over-budget }; --no-limit lifts it
why-over-memory = this position needs more than the solver's limit of 4 GiB of memory
why-cancelled = the work was cancelled
