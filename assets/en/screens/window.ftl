window-too-small = Window too small
window-needs = It takes { $width }x{ $height }. Your game is kept. { $quit } quits.
window-busy = Working... { $quit } quits.

## The help

window-help = Help
window-more = ↓ more
window-do-it = do it

## While a long game is solved

window-solving = Solving
window-working = Working out the whole game
window-solving-about = The computer works out the whole game once, before the first move. After that, every reply is instant.
window-solving-cancel-help = Stop, and go back
