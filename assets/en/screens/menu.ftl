# The home screen. The name on a tile is also the title of its screen.

menu-nim-note = Take stones from heaps; the last stone wins
menu-31-note = Say up to three numbers in turn; whoever says 31 loses
menu-blocked-line = Blocked line
menu-blocked-short = Blocked
menu-line-note = Count up in turns, past blocked numbers
menu-more = More games
menu-more-short = More
menu-more-note = Every game, and positions of your own
menu-practice = Practice
menu-practice-note = Endless drills at your level
menu-past = Past games
menu-progress = Progress
menu-progress-note = Your results, and past games
menu-settings = Settings
menu-settings-note = Language, colours, speed and opponent

## The first entry, which is the next thing to do

menu-resume = Resume
menu-resume-note = after { shared-moves }
menu-resume-unread = Your last unfinished game
menu-daily = Today's puzzle
menu-daily-short = Daily
menu-daily-note = { $left ->
    [1] One game to go
    [2] Two games to go
   *[3] Three short games, the same for everyone
}
menu-start = Start here
menu-continue = Continue
menu-against = ◆ { shared-opponent } computer
menu-lesson = Lesson
menu-questions = { $questions ->
    [one] 1 question
   *[other] { $questions } questions
}
menu-game = Game

## Other tiles, and the help

menu-rush-note = Find winning moves, with three lives

menu-about = In these games one side can always force a win, and the path teaches you how. Its first four chapters take about half an hour, and end with a match against the computer at its best. You may open any stop at any time, and winning the match skips those before it. Paste a position such as nim 3 4 5 here to set it up.
menu-open-help = Open it
menu-page = more chapters
menu-resume-key = resume
menu-resume-help = Go on with your unfinished game
menu-page-help = Show the next chapters of the path
menu-choose-help = Choose what to open
menu-nothing-to-resume = There is no unfinished game to resume.

menu-more-about = Choose a game to set up its start and your opponent. There, ? gives its rules in full.
menu-more-open-help = Set up this game
