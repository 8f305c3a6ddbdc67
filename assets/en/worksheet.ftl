worksheet-title = nimsum worksheet (seed { $seed })
worksheet-name = Name:
worksheet-preamble = Two players move in turn. It is your move in every question, and your opponent never makes a mistake. A losing position is one where whoever must move will lose.
worksheet-same-rules = Same rules.
worksheet-who-wins = Do you win or lose?
worksheet-give-a-move = Give a winning move:
worksheet-circle-numbers = Circle every number that is a losing position (# is blocked):
worksheet-circle-sizes = Circle every size of the heap that would be a losing position:
worksheet-circle-pairs = Circle every losing position ({ shared-pile } 1 across, { shared-pile } 2 up):
worksheet-key = Answer key (seed { $seed })
worksheet-outcome = { $outcome ->
    [win] Win.
   *[loss] Loss.
}
