# What the commands print, apart from their help, tables, worksheets and plain play.

command-needs-terminal = this needs a terminal; without one, try nimsum play --plain or nimsum --help
command-no-console = this window has no Windows console, so the game is played in lines. For the full screen, run "winpty nimsum", or use Windows Terminal
command-needs-utf8 = --lang { $code } needs a UTF-8 locale, such as LC_ALL=C.UTF-8; this is in English
command-solving = Solving
command-end-of-input = { $system ->
    [windows] Ctrl-Z and Enter
   *[unix] Ctrl-D
}
command-type-positions = type one position a line, then { command-end-of-input } to finish
command-type-games = type one game a line, then { command-end-of-input } to finish
command-type-moves = type one move a line, then { command-end-of-input } to finish
command-type-problem = type the input of { $problem }, then { command-end-of-input } to finish

## analyze

command-bad-lines = { $lines ->
    [one] 1 line could not be answered
   *[other] { $lines } lines could not be answered
}
command-outcome = { $outcome ->
    [win] The player to move wins.
   *[loss] The player to move loses.
}
command-outcome-and-length = { $outcome ->
    [win] The player to move wins. Best play lasts { shared-moves }, counting both sides.
   *[loss] The player to move loses. Best play lasts { shared-moves }, counting both sides.
}
command-grundy-value = Grundy value: { $value }
command-all-wins = { shared-winning-moves }:
command-uncounted-wins = Too many winning moves to count quickly; the first { $listed }:
command-first-wins = { shared-winning-moves }, the first { $listed } listed:

## judge

command-unknown-problem = { $word } is not a problem: expected { $problems }
command-no-problem = name a <PROBLEM> first: { $problems }
command-judge-extra-word = { $word } was not expected here; a program's command needs --test
command-test-takes-no-file = --test makes its own inputs, and takes no FILE; put the whole command after --
command-within-limits = The input is within the judge's limits.
command-not-a-game = { $problem } is not a game: --play is for { $games }
command-play-needs-file = --play needs a FILE, since your moves come from standard input
command-source-as-input = { $file } is a program, not an input. To judge it, give the command that runs it, as in: nimsum judge { $problem } --test -- python3 main.py
command-cannot-read-file = cannot read { $file }: { $cause }
command-cannot-write-file = cannot write { $file }: { $cause }
command-cannot-read-input = cannot read standard input: { $cause }

## learn, practice, resume and review

command-unknown-lesson = { $word } is not a lesson: expected 1 to { $last }, exam, or a name from nimsum learn --help
command-cannot-print-win-it = "win-it" needs an opponent, so it cannot be printed
command-print-needs-number = --print needs a number of questions, as in --print 20, unless they come --from a file
command-output-is-input = --output names the file of questions, which it would replace: give another
command-no-questions = there is no position in it
command-too-many-questions = it has more than { $most } positions
command-no-unfinished-game = there is no unfinished game; nimsum play starts one
command-no-saved-game = there is no saved game; nimsum play starts one
command-review-start = Start: { $position }
command-review-leader = { shared-player-start } could force a win.
command-review-move = { $number }. { CAPITAL(shared-player-label) }: { $typed } ({ $phrase })
command-review-mistake = That threw the win away. Better: { $better }
command-review-unfinished = The game is unfinished.
command-panic = a fault in nimsum has ended it, and every move that was shown is saved. Please report this: { $cause }
