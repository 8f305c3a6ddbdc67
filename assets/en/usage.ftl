# What is wrong with a command line. $word is what was typed, already in quotes, and $flag is a flag
# as the help shows it.

usage-unexpected = unexpected argument { $word }
usage-unknown-command = { $word } is not a command
usage-no-value = a value is required for { $flag }
usage-bad-value = invalid value { $word } for { $flag }
usage-bad-value-because = { usage-bad-value }: { $cause }
usage-with-choices = { $fault } (possible values: { $choices })
usage-takes-no-value = { $flag } takes no value
usage-twice = { $flag } is given twice
usage-conflict = { $flag } cannot be used with { $others }
usage-missing = a required argument is missing: { $flags }
usage-not-utf8 = an argument is not valid UTF-8

usage-range = expected a number from { $least } to { $most }
usage-not-a-number = expected a whole number, 0 or more
usage-too-large = the number is too large

usage-did-you-mean = Did you mean { $likely }?
usage-command-goes-last = Put -- before your program's command, as in: --test -- python3 main.py
usage-game-needs-command = Put play or analyze before a game, as in: nimsum play { $game }
usage-misere-is-a-word = In a position, misere has no dashes, as in: nim 3 4 misere
usage-see-help = For more, see { $command } --help.
