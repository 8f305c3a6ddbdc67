past-games = { $games ->
    [one] 1 game
   *[other] { $games } games
}
past-about = Every game is saved after each move, in a small file that you can send to someone. They open it with nimsum resume FILE or nimsum review FILE.
past-none = No games yet. Each one you play is kept.

past-daily = Puzzle { $date }, game { $number }
past-won = won vs { shared-opponent }, { shared-moves }
past-won-with-help = won with help vs { shared-opponent }, { shared-moves }
past-lost = lost vs { shared-opponent }, { shared-moves }
past-unfinished = unfinished vs { shared-opponent }, { shared-moves }
past-player-won = { shared-player-label } won, { shared-moves }
past-unfinished-for-two = unfinished, { shared-moves }
past-unreadable = cannot be read; { $open } says why

past-open-help = Go on with it, or review it if it is finished
past-review-help = Review it; if it is unfinished, that counts as help
