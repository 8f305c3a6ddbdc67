## The list of lessons

## A lesson's step or a drill, on the board

learn-step = Step { $step } of { $steps }
learn-lesson-done = Lesson done
learn-banner = WELL DONE
learn-found = Found in { $count ->
    [one] heap
   *[other] heaps
} { $heaps }.
learn-choose-first = Choose your answer first.
learn-type-first = Type a number first.
learn-once-more = Now another, to be sure.

learn-yes = yes
learn-yes-help = I can win, whatever the computer does
learn-no = no
learn-no-help = I lose, unless the computer makes a mistake
learn-play-help = Play it
learn-mark = mark
learn-mark-help = Mark it
learn-mark-too-help = Mark it too
learn-check = check
learn-check-help = Check the answer
learn-pick-help = Pick the { shared-groups }, or drop them
learn-choose-heap-help = Choose a heap
learn-choose-reason-help = Choose a reason
learn-reason-help = Choose this reason
learn-type-cell-help = Type a cell
learn-type = type
learn-type-help = Type the number
learn-answer = answer
learn-answer-help = Show the answer
learn-another = one more
learn-step-back = back a step
learn-another-help = Try the step on a fresh position
learn-reply = see the reply
learn-reply-help = Let the computer answer your move
learn-step-back-help = Go back a step
learn-retry = try again
learn-try-another = try another
learn-try-another-help = Take both moves back, and try another
learn-retry-help = Take the move back and try another; the miss still counts
learn-skip = skip
learn-skip-help = Go on to another question
learn-next = next
learn-next-help = The next question
