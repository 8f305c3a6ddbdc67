ladder-title = Levels
ladder-about = Each game on the path deals a fresh start that you can win. A win earns a star. A win without hints, tips, undo or a review earns two, and three if you also made no mistake.
ladder-stars = { $stars } of { $most } stars
ladder-unknown-level = { $word } is not a level: expected 1 to { $last }, or a name from nimsum ladder --help
ladder-not-open = level { $number } is not open yet; the next to win is level { $next }, though nimsum path opens any stop
ladder-closed = not open yet

## Keys

ladder-lesson-help = Take the lesson that teaches its idea
