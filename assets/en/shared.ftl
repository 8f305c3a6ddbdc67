# Pieces of English grammar. Messages in every other file may refer to these, and a message that is
# referred to sees the variables of the one that refers to it.

shared-sentence = { CAPITAL($phrase) }.
shared-heading = { CAPITAL($phrase) }
shared-list-or = { $others } or { $last }
shared-list-and = { $others } and { $last }
shared-on-line = line { $line }: { $cause }
shared-in-file = { $file }: { $cause }
shared-winning-moves = { $wins } winning { $wins ->
    [one] move
   *[other] moves
}
