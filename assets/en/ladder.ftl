ladder-title = Levels
ladder-about = Each game on the path deals a fresh start that you can win. A win earns a star. A win without hints, tips, undo or a review earns two, and three if you also made no mistake.
ladder-level = Level { $number }
ladder-level-title = { ladder-level } · { $title }
ladder-stars = { $stars } of { $most } stars
ladder-against = vs { shared-opponent }
ladder-locked = Win level { $before } to open it.
ladder-unknown-level = { $word } is not a level: expected 1 to { $last }, or a name from nimsum ladder --help
ladder-not-open = level { $number } is not open yet; the next to win is level { $next }, though nimsum path opens any stop
ladder-closed = not open yet

## Keys

ladder-choose-help = Choose a level; or click it, and click again to play
ladder-play-help = Play this level
ladder-lesson-help = Take the lesson that teaches its idea
