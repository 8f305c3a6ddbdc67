## The list of lessons

learn-lessons-done = { $done } of { $all } lessons done
learn-about = Each lesson takes a few minutes and is played on the board. The first ten teach the number line and Nim; the last three, every other game.
learn-done = done
learn-steps = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
learn-start-help = Start this lesson

## A lesson's step or a drill, on the board

learn-lesson-title = Lesson { $number } · { $title }
learn-step = Step { $step } of { $steps }
learn-lesson-done = Lesson done
learn-found = Found: { $moves }

learn-yes = yes
learn-yes-help = I can force a win
learn-no = no
learn-no-help = I lose against perfect play
learn-play-help = Play it
learn-mark = mark
learn-mark-help = Mark it; a click does too
learn-mark-too-help = Mark it too
learn-check = check
learn-check-marks-help = Check the marks
learn-check-value-help = Check it
learn-type = type
learn-type-help = Type the number
learn-answer = answer
learn-answer-help = Show the answer
learn-now-you = now you
learn-now-you-help = Put the answer away, and do it yourself
learn-retry = try again
learn-retry-help = Take the answer back and try again
learn-skip = skip
learn-skip-help = Go on to another question
learn-next = next
learn-next-help = The next question
learn-go-on = go on
learn-go-on-help = The next lesson
learn-play-game = play this game
learn-play-game-help = Play this game against the perfect computer
