progress-about = A drill counts as right if it is solved at the first try without help. Its level runs from 1 to 9, and its row ends with the latest answers: a block for right, a cross for wrong. A game's first result stands. A win with hints, tips, undo or a review is a win with help.

progress-next = Next:
progress-stop = { $title }, in { $chapter }.
progress-practise = practise { progress-skill }.
progress-past = past games
progress-past-help = Review a past game, or go on with it
progress-do-it-help = Do what is suggested

## The tables. A column is as wide as its heading.

progress-entry = { $name }: { $value }
progress-lessons = Lessons
progress-later = Later chapters
progress-of-stars = of { $most } stars
progress-of-lessons = of { $all } lessons
progress-days = day streak
progress-best-rush = best rush
progress-lessons-done = { $done } of { $all }
progress-exam-not-taken = not taken yet
progress-exam = { $passed ->
    [0] not passed yet
   *[other] passed
}, best { $best } of { $games }
progress-ladder = { $won } of { $levels } levels, { $stars } of { $most } stars
progress-daily = streak { $days }, best { $best }
progress-rush = best { $best }
progress-games = Games
progress-won = won
progress-won-with-help = won with help
progress-lost = lost
progress-drills = Drills
progress-skill = { $game }: { $drill }
progress-level = level
progress-level-of = level { $level }/{ $most }
progress-right = right
progress-streak = streak
progress-best = best
