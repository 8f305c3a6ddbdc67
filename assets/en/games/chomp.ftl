chomp-title = Chomp
chomp-blurb = Bite the chocolate, and avoid the poison
chomp-short-rule = eat a square and all below and to its right
chomp-full-rule = eat one square of the chocolate, with every square below it and to its right. The top left square is poisoned, and may not be eaten
chomp-form = ROW COLUMN
chomp-move = { $tense ->
   *[plain] bite
    [present] bites
    [past] bit
} at row { $row }, column { $column }{ shared-of-part }

## Reading

chomp-expected = a bar, as in chomp 4x7, or the length of each row, as in chomp 5 5 3
chomp-longer-row = row { $row } is longer than the row above it: give the longest row first, as in chomp 5 5 3
chomp-no-poison = the first row needs at least its poisoned square

## Illegal moves

chomp-poisoned = the square at row 1, column 1 is poisoned
chomp-no-square = there is no square at row { $row }, column { $column }
