# What --help, the manual page and the shell completions say. For a command:
#
#   help-COMMAND           its one line
#   help-COMMAND-ARGUMENT  each argument, by the name of its field
#   help-COMMAND-examples  what follows the arguments

help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-help = Print help
help-version = Print the version
help-default = [default: { $value }]
help-values = [possible values: { $values }]

## nimsum

help-nimsum = Play and learn Nim and its family, against a computer that never misses a win
help-heading-everywhere = Everywhere
help-nimsum-lang = The language [default: as in the settings or the locale; English if the output is no terminal]
help-nimsum-ascii = Print nothing but ASCII, and Hangul in Korean
help-nimsum-no-mouse = Leave the mouse to the terminal
help-nimsum-no-save = Write nothing to disk
help-nimsum-no-limit = Lift the solver's work budget of a few seconds
help-nimsum-examples =
    Examples:
      nimsum                      Open the home screen
      nimsum play nim 3 4 5       Go straight to the board
      nimsum daily                Play today's puzzle
      nimsum path                 Learn to win, from your next stop
      nimsum analyze nim 11 15 8  See who wins, how and why

    Environment:
      NIMSUM_HOME  One folder for all that is stored
      NO_COLOR     Use no colours

## path

help-path = Learn to win, from your next stop on the path
help-path-stop = A stop's number or title, or a chapter's title; without it, your next stop
help-path-seed = Make the deals and the computer's choices repeatable
help-path-json = Print one JSON object a stop
help-path-plain = Play as a dialogue in lines, for screen readers and scripts
help-path-examples =
    Examples:
      nimsum path
      nimsum path 15
      nimsum path --plain

    Stops:
    { $list }

## play

help-play = Go straight to the board
help-play-position = A position, a preset, or a game's name for a random start that you can win [default: nim]
help-play-opponent = Who you play against [default: as in the settings, or else tricky on the screen and perfect in plain play]
help-play-first = Who starts [default: you, or as the preset says]
help-play-hints = Start in hint mode
help-play-no-hints = Start without hints, whatever the settings say
help-play-seed = Make the deal and the computer's choices repeatable
help-play-plain = Play as a dialogue in lines, for screen readers and scripts
help-play-examples =
    Examples:
      nimsum play nim 3 4 5 --hints
      nimsum play count 12 step=3 blocked=2,4,5,8,11,12
      nimsum play marienbad --opponent easy
      nimsum play kayles misere --seed 7

    Presets:
    { $list }

## ladder

help-ladder = Play a level by its number; each win opens the next
help-ladder-level = A level's number or name; without it, the path opens
help-ladder-seed = Make the deals and the computer's choices repeatable
help-ladder-json = Print one JSON object a level, with the start that the seed deals
help-ladder-plain = List the levels as text, or play one as a dialogue in lines
help-ladder-examples =
    Examples:
      nimsum ladder
      nimsum ladder 3
      nimsum ladder --json --seed 7

    Levels:
    { $list }

## daily

help-daily = Play today's puzzle: three short games, the same for everyone
help-daily-date = Another day's puzzle, which does not count
help-daily-json = Print the puzzle as one JSON object
help-daily-plain = Play as a dialogue in lines, for screen readers and scripts
help-daily-examples =
    Examples:
      nimsum daily
      nimsum daily --date 2027-01-05 --json

## rush

help-rush = Find winning moves, ever harder, with three lives
help-rush-seed = Make the questions repeatable
help-rush-plain = Answer as a dialogue in lines, for screen readers and scripts
help-rush-examples =
    Examples:
      nimsum rush
      nimsum rush --seed 7

## learn

help-learn = Take a lesson of the path
help-learn-lesson = A lesson's number or name, or exam; without it, your next lesson
help-learn-plain = Answer as a dialogue in lines, for screen readers and scripts
help-learn-examples =
    Examples:
      nimsum learn
      nimsum learn 7
      nimsum learn exam

    Lessons:
    { $list }

## practice

help-practice = Practise with endless drills, or print a worksheet
help-practice-game = { $list }, or all [default: nim and count]
help-practice-drill = One kind of question [default: all]
help-practice-theme = One idea of Nim or the number line [default: those that your lessons have taught]
help-practice-level = Keep to one level, from 1 to 9 [default: yours; a worksheet rises from 1 to 6]
help-practice-misere = Only games where the last move loses [default: some, after lesson 10]
help-practice-normal = Only games where the last move wins
help-practice-from = Your own questions: a position or a preset a line, with # comments. They ask who wins, unless --drill is given
help-practice-seed = Make the questions repeatable
help-practice-print = Print a worksheet of N questions, with its answer key. With --from, N may be left out
help-practice-html = Print it as one web page, for a browser to put on paper
help-practice-key = Where the answer key goes; give both halves the same --seed [default: last, on a page of its own]
help-practice-title = The worksheet's heading
help-practice-output = Write the worksheet to FILE, in UTF-8, replacing what is there
help-practice-json = Print the worksheet as one JSON object a question
help-practice-plain = Answer as a dialogue in lines, for screen readers and scripts
help-practice-examples =
    Examples:
      nimsum practice
      nimsum practice --theme regroup --drill find-the-move
      nimsum practice --game wythoff --level 3
      nimsum practice --print 20 --seed 7 --html --output worksheet.html
      nimsum practice --from questions.txt --print --key none

## progress

help-progress = Show your lessons, results and drills, and what to do next
help-progress-json = Print it as one JSON object
help-progress-examples =
    Examples:
      nimsum progress
      nimsum progress --json

## resume

help-resume = Go on with the latest unfinished game, or with a saved file
help-resume-file = A saved game
help-resume-plain = Play as a dialogue in lines, for screen readers and scripts
help-resume-examples =
    Examples:
      nimsum resume
      nimsum resume game.toml --plain

## review

help-review = Step through the latest game, or a saved file, and see its mistakes
help-review-file = A saved game. If it is unfinished, a later win counts as one with help
help-review-json = Print the review as one JSON object
help-review-plain = Print the review as text
help-review-examples =
    Examples:
      nimsum review
      nimsum review game.toml --json

## analyze

help-analyze = Say who wins a position, with which moves, and why
help-analyze-position = A position or a preset; without it, one for each line of standard input
help-analyze-json = Print one JSON object a position
help-analyze-outcome = Print only win or loss, a line for each position
help-analyze-max-moves = List at most this many winning moves
help-analyze-examples =
    Examples:
      nimsum analyze nim 11 15 8
      nimsum analyze kayles 5 + nim 3 --json
      nimsum analyze 'subtract 12 9 if=(k < n and n % k == 0)'
      nimsum analyze 'rule [25,7] to=([a-k*b, b] for k in 1..a/b; [a, b-k*a] for k in 1..b/a)'
      nimsum analyze --outcome < positions.txt

## table

help-table = List who wins one heap of each size, with its Grundy value and the period
help-table-game = A position without its heaps, such as kayles or subtract take=1,3,4; or a number line or a grid. Without it, one game a line from standard input
help-table-to = The last heap, up to 10^8; on a number line the last cell, by default its end
help-table-json = Print one JSON object instead of text
help-table-examples =
    Examples:
      nimsum table kayles --to 200
      nimsum table subtract take=1,3,4 misere --to 30
      nimsum table count 12 step=3 blocked=2,4,5,8,11,12
      nimsum table grid 6 8 moves=knight
      nimsum table wythoff --to 15
      nimsum table 'rule to=([n-1]; [n/2] if n > 0)' --to 40
      nimsum table octal code=0.16 --to 1e6 --json

## judge

help-judge = Solve a contest problem, or test your own program on it
help-judge-in-full =
    { help-judge }

    Knows five Baekjoon Online Judge problems. Given an input, it prints exactly what the judge expects. Given your program, it judges it, and hands back the smallest input that it finds to break it. The program runs with your own rights, in no sandbox.
help-judge-problem = The problem's number or name; without it, the problems are listed
help-judge-file = The input; without it, or with -, standard input
help-judge-command = With --test: your program and its arguments, run without a shell
help-judge-statement = Print the statement, the limits and a sample
help-judge-explain = Show the method before the answer, and on a small input every step
help-judge-play = Play FILE as a game (counting and nim-moves only)
help-judge-test = Test COMMAND: status 0 if it is accepted, 1 if not, 2 if it cannot be started
help-judge-time-limit = The processor time for each test
help-judge-memory-limit = The peak memory for each test; without it, no limit
help-judge-json = Print the result of --test as JSON
help-judge-generate = Print an input that the judge could give
help-judge-seed = Make the same inputs again
help-judge-check = Say whether the input is within the judge's own limits
help-judge-examples =
    Examples:
      nimsum judge                                  List the problems
      nimsum judge 25419 --statement                Read one
      nimsum judge 25419 --test -- ./a.out          Test your program
      nimsum judge 25406 --test -- python3 main.py  Or one that needs an interpreter
      nimsum judge 25402 input.txt                  Solve an input
      echo 3 11 15 8 | nimsum judge nim-moves       Or by name, from standard input
      nimsum judge level-up input.txt --explain     See the steps
      nimsum judge counting input.txt --play        Play the input as a game
      nimsum judge meal-plan --generate max         Make a largest input

## completions

help-completions = Print a script that completes commands and flags in a shell
help-completions-shell = The shell
help-completions-examples =
    Examples:
      nimsum completions bash > ~/.local/share/bash-completion/completions/nimsum
      nimsum completions fish > ~/.config/fish/completions/nimsum.fish

## man

help-man = Print the manual page
help-man-examples =
    Example:
      nimsum man > nimsum.1
