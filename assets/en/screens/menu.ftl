# An entry of the menu is also the title of its screen.

menu-nim = Play Nim
menu-nim-note = Take stones from heaps; the last stone wins
menu-line = Play the number line
menu-line-note = Count up in turns, past blocked numbers
menu-more = More games
menu-more-note = Kayles, Wythoff, sums of games and others
menu-learn = Learn
menu-learn-note = Short lessons that teach you to win
menu-practice = Practice
menu-practice-note = Endless drills at your level
menu-resume = Resume
menu-resume-note = Go on with your last unfinished game
menu-past = Past games
menu-past-note = Review a game, or go on with it
menu-progress = Progress
menu-progress-note = How you are doing, and what to do next
menu-settings = Settings
menu-settings-note = Colours, mouse, speed and opponent

menu-about = These are games for two with no luck in them: from any position, one side can force a win. Play them against the computer, or start with Learn to find out how. Paste a position such as nim 3 4 5 here to set it up.
menu-open-help = Open it; a click does too
menu-nothing-to-resume = There is no unfinished game to resume.

menu-more-about = Each is Nim with another rule. Choose one, and ? there gives its rules in full. The last three lessons explain how they are all won.
menu-more-open-help = Set up this game
