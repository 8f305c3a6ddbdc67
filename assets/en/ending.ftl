# What is said when a game is over. $phrase and $better are phrases of moves.

ending-turned = The game turned at move { $number }, when { shared-player } { $phrase }.
ending-turned-short = You lost it at move { $number }.
ending-better = Better: { $better }.
ending-banner = YOU WIN
ending-never-turned = { $player ->
    [computer] This start was lost for you: no move could have saved it.
   *[other] { shared-player-start } left a trap every time.
}
ending-what-a-trap-is = Whoever moves from a trap (◎) loses.
ending-first-result = Your first result stands: { $result }.
ending-stars = { $stars ->
    [1] Win without help for a second star.
   *[2] Make no mistake for the third star.
}

## What is newly earned

ending-new-stars = { $stars ->
    [one] A new star.
   *[other] { $stars } new stars.
}
ending-streak = Streak: { $days } { $days ->
    [one] day
   *[other] days
}.
ending-first-win = First unaided win against { shared-opponent }.

## The next step

ending-next = next
ending-next-help = Take the next step
ending-try-again = Try again
ending-swap = { $player ->
    [you] Play again, and start yourself
   *[other] Play again, and { shared-player } starts
}
ending-new-deal = Play a new start
ending-level = Level { $number } · { $title }
ending-daily-result = See the day's result
ending-deal-again-help = Play this level again, from a fresh start
