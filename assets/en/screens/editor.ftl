editor-title = Editing the start
editor-done = done
editor-done-help = Keep this position
editor-cancel-help = Drop the changes
editor-far-help = Ten at a time
editor-verdict = { $outcome ->
    [win] Whoever starts can win.
   *[loss] Whoever starts loses.
}
editor-too-slow = This position takes too long to solve while you edit. Play it to see its hints.

## A track

editor-move = move
editor-block = block
editor-block-help = Block or free it
editor-longer-help = Add a cell at the end
editor-shorter-help = Take a cell off the end
editor-longer-step-help = Allow a larger step
editor-shorter-step-help = Allow only a smaller step
editor-size-keys = { $shorter } and { $longer } change the length; { $less } and { $more } the largest step.

## A field

editor-start-help = Start from this cell
editor-piece-help = Play with the next piece
editor-add-column-help = Add a column
editor-remove-column-help = Take a column off
editor-add-row-help = Add a row
editor-remove-row-help = Take a row off
editor-field-keys = { $shorter } { $longer } columns   { $less } { $more } rows   { $start } start here   { $piece } next piece

## Two piles as a grid

editor-token = move the queen
editor-token-help = Move the queen

## Piles

editor-choose-help = Choose a heap
editor-resize = resize
editor-resize-help = Fewer or more
editor-add = add
editor-add-help = Add a heap
editor-remove = remove
editor-remove-help = Remove this heap
