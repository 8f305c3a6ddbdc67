# The chapters of ../path.toml.

path-chapter-two-heaps = Two heaps
path-chapter-counting = Counting
path-chapter-secret = The secret
path-chapter-match = Beat the machine
path-chapter-binary = Binary and XOR
path-chapter-longer-lines = Longer lines
path-chapter-misere = Last move loses
path-chapter-large-boards = Large boards
path-chapter-other-games = Other games
path-chapter-sums = Grundy values

## The card that winning the match earns. It is copied as text.

path-banner = CHAMPION
path-card-title = I beat the machine at nimsum.{ $stars ->
    [0] { "" }
   *[other] { " " }★ { $stars }
}
path-card-nim = Nim: leave every group of 1, 2 or 4 a partner.
path-card-line = Counting: work backwards, and say only traps.
path-copy-help = Copy the card
path-see-card = Collect your card
path-needs-no-help = The match counts only without help.

## Plain play and the command

path-stop = Stop { $number } of { $stops }, in { $chapter }: { $title }
path-finished = You have walked the whole path.
path-goes-on = To go on: nimsum path
path-unknown-stop = { $word } is not on the path: expected 1 to { $last }, or the title of a stop or a chapter from nimsum path --help
