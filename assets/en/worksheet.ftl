worksheet-title = Find the way to win
worksheet-seed = seed { $seed }
worksheet-name = Name:
worksheet-preamble = Two players take turns. In every question it is your turn, and the other player never makes a mistake. A trap is a losing position: whoever must move from it will lose. Check each question: the last move may win, or lose.
worksheet-legend = ◎ is the sign of a trap.
worksheet-rules-nim = Nim: on your turn, take as many stones as you like, at least one, from one heap.
worksheet-rules-line = Counting: on your turn, add to the last number and say the result. You may jump over a crossed-out number, but never say it or go past the end. The game ends when no number is left to say.

## A question

worksheet-setting = { $game }: { $rule }.
worksheet-in-full = In full: { $position }.
worksheet-part = Part { $part }
worksheet-who-wins = Can you win? Circle one:
worksheet-yes = yes
worksheet-no = no
worksheet-give-a-move = Find a winning move:
worksheet-say = say
worksheet-take = take
worksheet-from-heap = from heap
worksheet-circle-numbers = Circle every number that is a trap.
worksheet-circle-sizes = Each number is a size of the { shared-pile }. Circle every trap.
worksheet-circle-pairs = Each pair is the sizes of two { shared-piles }. Circle every trap.
worksheet-circle-cells = Circle every cell that is a trap.
worksheet-list-losers = List the traps:

## The key

worksheet-key = Answer key: { $title }
worksheet-answer-yes = Yes: { $moves }.
worksheet-answer-no = No.
worksheet-more-moves = { $phrase }; or one of { $more } more
worksheet-split = { $size } = { $groups }
worksheet-working-leaves = Leave { $sizes }.
worksheet-working-misere = That the last stone loses matters only once just one heap has more than one stone.
worksheet-working-line = Whoever says { $finish } { $ending ->
    [misere] loses
   *[normal] wins
}. Each trap is the last free number at least { $stride } before the next: { $cells }.
worksheet-losing-if = { $ending ->
    [misere] a trap if it has a move, but none to a trap
   *[normal] a trap if no move from it reaches a trap
}
worksheet-working-field = Work back from the far corner: a cell is { worksheet-losing-if }.
worksheet-working-chart = Work up from the smallest sizes: a position is { worksheet-losing-if }.
