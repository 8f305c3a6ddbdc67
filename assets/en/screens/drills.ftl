drills-about = Questions never run out. They get harder as you get them right, and those you miss come back, as do your mistakes from real games.
drills-main-games = Nim and the number line
drills-every-game = Every game
drills-drill = Drill
drills-mixed = Mixed
drills-mixed-note = more of what you find hard
drills-both = Both
drills-both-note = from level 3, the last move sometimes loses
drills-start-help = Start practising

drills-title = Practice · { $game }
drills-score = { $right } of { $answered } right
