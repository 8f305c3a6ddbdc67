# nimsum table. $row is what a row stands for, and $entries what stands in it.

table-bad-to = --to { $cause }
table-of-a-sum = a table is of one game, not of a sum: make one for each part
table-past-the-end = --to { $to } is past the end of the line, { $end }
table-has-heaps = { $typed } has heaps, but a table runs through every size: leave them out after { $game }, and give the largest with --to
table-whole-field = a table lists the whole grid: leave out --to
table-needs-to = --to is needed: the last heap to list, as in --to 100
table-no-game = a game is needed, as in: nimsum table kayles --to 100
table-too-long = a table to { $last } is past the limit of 10^8 entries: give a smaller --to
table-over-budget = this table needs more than the solver's work budget: give a smaller --to, or lift it with --no-limit
table-search-refused = { $cause }, since misere play is searched move by move: try --to { $reached }

table-row = { $row ->
   *[heap] heap
    [cell] cell
    [pair] pair
}
table-heading = { $game }: { table-row }s 0 to { $last }
table-heading-pairs = { $game }: heaps 0 to { $last }, the first down and the second across
table-legend-values =
    Each entry is a Grundy value.
    { "[0]" } marks a losing { table-row }: whoever must move from it loses.
table-legend-outcomes =
    W is a winning { table-row }.
    { "[L]" } marks a losing { table-row }: whoever must move from it loses.
table-legend-blocked = # is blocked.
table-legend-no-position = # is not a position of this game.
table-legend-no-values = At this size only the outcomes are quick to find, not the Grundy values.
table-period-starts = the period starts here:
table-guess-starts = it seems to repeat from here:

table-no-losers = No losing { table-row }s.
table-losers = { $count ->
    [one] 1 losing { table-row }: { $losers }.
   *[other] { $count } losing { table-row }s: { $losers }.
}
table-first-losers = { $count } losing { table-row }s: { $losers } and { $more } more.

table-entries = { $entries ->
   *[values] values
    [outcomes] outcomes
}
table-period = { $length ->
    [1] Period 1, proved: from heap { $start } on, the { table-entries } repeat every heap.
   *[other] Period { $length }, proved: from heap { $start } on, the { table-entries } repeat every { $length } heaps.
}
table-no-period-yet = These { table-entries } prove no period yet; a larger --to may.
table-guess = From { table-row } { $start } on, the { table-entries } seem to repeat every { $length }{ $change ->
    [adding] , adding { $saltus } each time
    [subtracting] , less { $saltus } each time
   *[none] { "" }
}. This is not proved.
