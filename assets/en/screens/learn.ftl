## The list of lessons

learn-lessons-done = { $done } of { $all } lessons done
learn-about = Each lesson takes a few minutes and is played on the board. The first ten teach the number line and Nim; the last three, every other game. Every step is saved. After a miss or a look at the answer, a step gives you a fresh position.
learn-done = done
learn-steps = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
learn-at-step = step { $step } of { $steps }
learn-start-help = Start it, or go on where you were

## A lesson's step or a drill, on the board

learn-lesson-title = Lesson { $number } · { $title }
learn-step = Step { $step } of { $steps }
learn-lesson-done = Lesson done
learn-banner = WELL DONE
learn-found = Found in { $count ->
    [one] heap
   *[other] heaps
} { $heaps }.
learn-choose-first = Choose your answer first.
learn-once-more = Now one more, on your own.

learn-yes = yes
learn-yes-help = I can win, whatever the computer does
learn-no = no
learn-no-help = I lose, unless the computer makes a mistake
learn-play-help = Play it
learn-mark = mark
learn-mark-help = Mark it; a click does too
learn-mark-too-help = Mark it too
learn-check = check
learn-check-help = Check the answer
learn-pick-help = Pick the { shared-groups }, or drop them
learn-choose-heap-help = Choose a heap; or click it, and click again to answer
learn-choose-reason-help = Choose a reason
learn-reason-help = Give this reason; a click does too
learn-type-cell-help = Type a cell in place of choosing it
learn-type = type
learn-type-help = Type the number
learn-answer = answer
learn-answer-help = Show the answer
learn-another = one more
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
learn-go-on = go on
learn-go-on-help = The next lesson
learn-play-game = play this game
learn-play-game-help = Play this game against the tricky computer
