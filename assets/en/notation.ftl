# Why a position or a move cannot be read. $word is what was typed, already in quotes.

## Numbers

notation-negative = { $word } is negative: numbers start at 0
notation-not-whole = { $word } is not a whole number
notation-leading-zero = { $word } starts with a zero, which is ambiguous: write the number in one piece, without it
notation-too-large = { $word } is past the limit of 10^18
notation-thousands = { $word } is ambiguous, since a comma always separates: write a thousand as 1000 or 1_000

## What follows a game's name. $expected is a phrase from the game's own file.

notation-needs = "{ $game }" needs { $expected }
notation-extra-number = "{ $number }" is a number too many: { $game } takes { $expected }
notation-some-heaps = at least one heap, as in { $example }
notation-some-sizes = at least one number, as in { $game } { $example }
notation-rectangle = { $word } is not a rectangle: write ROWSxCOLUMNS with both at least 1, as in 4x7
notation-too-many-pieces = this position is too large: { $game } is limited to { $most } { shared-pieces }
notation-too-many-moves = this position is too large: { $game } is limited to { $most } moves to choose from
notation-a-number = a number
notation-stray-word = { $word } does not belong in { $game }: expected { $expected }
notation-misspelt-word = { $word } does not belong in { $game }: did you mean { $meant }?
notation-option-of-another = { $word } does not belong in { $game }: use the game { $other } for { $example }
notation-missing-plus = { notation-stray-word }; put + between two games
notation-missing-equals = "{ $name }" needs an equals sign and a value, as in { $example }
notation-missing-value = "{ $name }=" needs a value
notation-stuck = { $word } is stuck to the value of "{ $name }=" but cannot be a part of it: put a space before a heap
notation-option-twice = "{ $name }" is given twice
notation-list-limit = "{ $name }" is past the limit of a million entries
notation-open-bracket = the bracket after "{ $name }=" is not closed after its numbers
notation-needs-brackets = "{ $name }=" needs its value in brackets, as in { $example }; in a shell, put quotes around it
notation-unclosed = the condition after "{ $name }=" lacks { $open ->
    [one] a closing bracket
   *[other] { $open } closing brackets
} at its end
notation-open-range = { $word } is a range without an end
notation-backward-range = { $word } runs backwards: write { $last }-{ $first }
notation-code-start = { $word } must start with 0. or 4., as in code=0.137
notation-code-digit = { $word } has { $digit }: the digits go from 0 to 7
notation-code-length = { $word } is past the limit of { $most } digits
notation-code-no-move = { $word } allows no move: some digit must be above 0

## Whole positions

notation-text-limit = the position is past the limit of 64 MiB of text
notation-heap-limit = the position is past the limit of a million heaps
notation-stray-equals = "=" needs an option's name before it, as in step=3
notation-stray-plus = "+" needs a game on each side, as in kayles 5 + nim 3
notation-empty = a position is needed, such as nim 3 4 5
notation-sum-by-name = "sum" is written with +, as in kayles 5 + nim 3
notation-missing-game = { $word } needs a game's name before it, as in nim 3 4 5
notation-unknown-game = { $word } is not a game: expected { $names }
notation-misspelt-game = { $word } is not a game: did you mean { $meant }?
notation-whole-position = { $word } is the whole position { $position }, so only misere or + may follow it
notation-never-opened = a bracket is closed that was never opened
notation-never-closed = a bracket is opened and never closed

## Moves

notation-move-too-long = { $word } is a number too many for a move
notation-move-stray-sign = "{ $sign }" does not belong there in a move
notation-move-empty = a move needs its numbers

## Warnings: the text was read, but perhaps not as it was meant

notation-warning = warning: { $cause }
notation-heap-after-list = { $word } is read as a heap: to add it to "{ $name }=", join the list with commas
notation-commas-separate = { $word } is read as separate numbers: for one, write { $joined }

## The words for "game" that may follow a game's name, with commas between

notation-words-game = games, game
