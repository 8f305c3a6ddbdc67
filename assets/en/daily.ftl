# The daily puzzle. $marks has a sign for each game.

daily-title = Daily puzzle
daily-about = Three short games against the perfect computer, the same for everyone on the same date. You can win each. Only the first try counts, and a game that you leave waits for you. Finish all three, won or lost, to keep your streak. Other dates are just for fun.
daily-not-a-date = { $word } is not a date, such as 2026-12-25
daily-game-title = Daily puzzle · { $game }
daily-plain-title = Daily puzzle of { $date }
daily-game-number = Game { $number } of { $games }
daily-game-for-fun = { daily-game-number }, for fun
daily-date = { $weekday ->
   *[1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
    [7] Sunday
} { $date }
daily-weekday = { $weekday ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
daily-streak = { $days }-day streak
daily-first-try-counts = Your first try counts.
daily-yesterday = Yesterday's puzzle is unfinished, and still counts today.
daily-plain-yesterday = { daily-yesterday } To go on with it: nimsum daily --date { $date }
daily-done = Done. A new one comes tomorrow.
daily-for-fun = Just for fun: only today's counts.
daily-begun = under way

daily-share = nimsum { $date }  { $marks }  { $won }/{ $games }
daily-share-streak = { $line }  { daily-streak }
daily-share-for-fun = { $line }  for fun
daily-copied = Copied, if your terminal allows it. It is also printed when you quit.

## Keys

daily-play-help = Play this game
daily-replay = replay
daily-replay-help = Play it again, for fun
daily-copy = copy
daily-copy-help = Copy the result, to send to a friend
daily-choose-help = Choose a game
daily-before = day before
daily-before-help = The puzzle of the day before
daily-after = next day
daily-after-help = The puzzle of the next day
