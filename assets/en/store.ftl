# What can go wrong with a stored file.

store-missing = { $file }: no such file
store-unreadable = { $file }: { $cause }; the file is left as it is
store-unwritable = cannot save to { $file }: { $cause }; play goes on without saving
store-busy = another copy of nimsum has locked { $file }; play goes on, and nothing is lost

store-too-large = it is past the limit of 128 MiB
store-not-a-game = it is not a saved game: besides any moves, it is past the limit of { $most } words and signs
store-too-many-tokens = it is past the limit of four million words and signs, which is enough for a million moves
store-too-new = it is from a newer version of nimsum (format { $version })
store-bad-key = { $key }: { $cause }
store-not-a-number = not a whole number
store-not-a-date = { $word } is not a date, such as 2026-12-25 or 2026-12-25T09:30:00+09:00
store-unknown-key = unknown key { $word }
store-bad-move = move { $number }: { $cause }
store-no-daily-game = expected a number from 1 to { $games }
store-unexpected-key = unknown key `{ $word }`, expected { $expected }
store-unexpected-value = unknown value `{ $word }`, expected { $expected }
store-missing-key = missing key `{ $word }`
# $cause is TOML's own, and always in English.
store-malformed = { $cause }
