# An entry of the menu is also the title of its screen.

menu-nim-note = Take stones from heaps; the last stone wins
menu-line-note = Count up in turns, past blocked numbers
menu-more = More games
menu-more-note = Kayles, Wythoff, sums of games and others
menu-learn = Learn
menu-learn-note = Short lessons that teach you to win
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
menu-daily-note = { $left ->
    [1] One game to go
    [2] Two games to go
   *[3] Three short games, the same for everyone
}
menu-start = Start here
menu-continue = Continue
menu-against = ◆ { shared-opponent } computer
menu-lesson = Lesson { $number }

## What has been earned, and the entries under Challenges

menu-ladder-note = Levels won, out of { $levels }
menu-rush-note = Find winning moves, with three lives

menu-about = These are games for two with no luck in them: from any position, one side can force a win. Play them against the computer, or start with Learn to find out how. Paste a position such as nim 3 4 5 here to set it up.
menu-open-help = Open it; a click does too
menu-choose-help = Choose what to open
menu-nothing-to-resume = There is no unfinished game to resume.

menu-more-about = Each is Nim with another rule. Choose one, and ? there gives its rules in full. The last three lessons explain how they are all won.
menu-more-open-help = Set up this game
