//! The board, with a game on it.

use std::time::Instant;

use super::review::Replay;
use super::setup::Setup;
use super::solving::solve;
use super::{Go, Screen};
use crate::play::{First, Game, Opponent, Player, Record};
use crate::position::{Move, TipStep};
use crate::store::{Autosave, Saved};
use crate::text::{capital, count};
use crate::tui::boards::{Scene, Stars, View};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, letter, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{BoardPage, Chooser, Prose};

pub fn start(record: Record, context: &mut Context) -> Go {
    solve(record.start.clone(), context, |strategy, context| {
        let game = Game::new(record, strategy);
        let aside = if game.starts_lost() { Aside::LostStart } else { Aside::None };
        Go::afresh(Play { aside, ..Play::new(game, Autosave::default(), context) })
    })
}

pub fn resume(saved: Saved, context: &mut Context) -> Go {
    let autosave = Autosave::resuming(&saved, &context.saver.store);
    solve(saved.record.start.clone(), context, |strategy, context| {
        Go::afresh(Play::new(Game::new(saved.record, strategy), autosave, context))
    })
}

pub fn resume_latest(context: &mut Context) -> Go {
    if let Some((game, autosave)) = context.parked.take() {
        return Go::afresh(Play::new(game, autosave, context));
    }
    context.saver.flush();
    let (latest, troubles) = context.saver.store.latest(|saved| !saved.end.is_over());
    troubles.into_iter().for_each(|trouble| context.warn(trouble));
    let Some(saved) = latest else {
        context.notify("There is no unfinished game to resume.".into());
        return Go::Stay;
    };
    resume(saved, context)
}

/// What is said under the move, in place of the hints' reason.
#[derive(PartialEq)]
enum Aside {
    None,
    LostStart,
    /// How many steps have been given, and the last of them.
    Tip(TipStep, String),
    Remark(&'static str),
    /// Whether to leave the game for a new one.
    Question,
}

/// What hint mode shows, worked out once a position.
struct Hints {
    wins: Stars,
    verdict: String,
    why: String,
}

impl Hints {
    fn of(game: &Game) -> Self {
        let (position, strategy) = (game.position(), game.strategy());
        let wins = strategy.wins_in_every_pile(position);
        let mut verdict = game.verdict().to_string();
        if wins.count > 0 {
            verdict += &format!(" {}: press w.", count(wins.count, "winning move"));
        }
        Self { wins: Stars::new(position, wins), verdict, why: strategy.why(position).to_string() }
    }
}

pub struct Play {
    game: Game,
    autosave: Autosave,
    chooser: Chooser,
    hints: Option<Hints>,
    aside: Aside,
    reply_at: Option<Instant>,
}

impl Play {
    pub fn new(game: Game, autosave: Autosave, context: &mut Context) -> Self {
        let mut play = Self {
            game,
            autosave,
            chooser: Chooser::default(),
            hints: None,
            aside: Aside::None,
            reply_at: None,
        };
        play.refresh(context);
        play.show_hints(context.settings.hints);
        play
    }

    fn refresh(&mut self, context: &Context) {
        self.chooser.reset(self.game.position(), self.game.last());
        self.reply_at = self.game.is_computers_turn().then(|| context.after_a_pause());
        // A computer that starts does not wipe out the warning before it is read.
        if self.aside != Aside::LostStart
            || self.game.plies() > usize::from(self.game.record().first == First::Computer)
        {
            self.aside = Aside::None;
        }
        self.show_hints(self.hints.is_some());
    }

    fn show_hints(&mut self, on: bool) {
        self.hints = on.then(|| Hints::of(&self.game));
        if on {
            self.game.note_hint();
        }
    }

    fn changed(&mut self, context: &mut Context) {
        self.refresh(context);
        context.save(&self.game, &mut self.autosave);
    }

    fn play(&mut self, chosen: Option<Move>, context: &mut Context) {
        if let Some(chosen) = chosen {
            self.game.play(chosen);
            self.changed(context);
        }
    }

    fn rematch(&mut self, first: First, context: &Context) {
        (self.game, self.autosave, self.aside) =
            (self.game.rematch(first), Autosave::default(), Aside::None);
        self.refresh(context);
    }

    fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    fn is_choosing(&self) -> bool {
        !self.is_over() && self.reply_at.is_none() && self.aside != Aside::Question
    }

    fn tip(&mut self) {
        let step =
            if let Aside::Tip(given, _) = self.aside { given.next() } else { TipStep::WhoWins };
        self.aside =
            Aside::Tip(step, self.game.strategy().tip(self.game.position(), step).to_string());
        self.game.note_hint();
    }

    fn prose(&self, scene: &Scene) -> Prose {
        let (game, mut prose) = (&self.game, Prose::default());
        match game.plies().checked_sub(1).map(|ply| (game.record().player(ply), game.phrase(ply))) {
            Some((player, words)) => {
                prose.line(format!("{} {}.", capital(name(player)), words.past()), Tone::Last)
            }
            None if game.to_move() == Player::You => prose.line("You start.", Tone::Faint),
            None => prose.line(format!("{} starts.", capital(name(game.to_move()))), Tone::Faint),
        };
        if let Some(winner) = game.winner() {
            prose.line(
                format!("{}.", winner.wins()),
                if winner == Player::Computer { Tone::Bad } else { Tone::Good },
            );
            let because = if game.position().ending.is_misere() {
                "made the last move, which loses"
            } else {
                "had no move left"
            };
            let loser = if winner == game.to_move() { game.waiting() } else { game.to_move() };
            prose.add(format!(" {} {because}.", capital(name(loser))), Tone::Plain);
            if winner == Player::Computer && self.aside == Aside::None {
                prose.line("Press v to see if you missed a win, or a to try again.", Tone::Plain);
            }
        } else if self.reply_at.is_some() {
            prose.line("The computer is thinking…", Tone::Faint);
        } else {
            let mover = game.to_move();
            prose.line(
                if mover == Player::You {
                    "Your move: ".into()
                } else {
                    capital(name(mover)) + ": "
                },
                Tone::Strong,
            );
            self.chooser.describe(game.position(), &mut prose);
            if let Some((_, after)) = scene.chosen.as_ref().filter(|_| self.hints.is_some()) {
                if game.strategy().is_won(after) {
                    prose.add(format!("  {} loses", theme::CROSS), Tone::Bad);
                } else {
                    prose.add(format!("  {} wins", theme::STAR), Tone::Good);
                }
            }
        }
        match (&self.aside, &self.hints) {
            (Aside::Question, _) => prose.line(
                "Leave this game for a new one? You can resume it from the menu.",
                Tone::Chosen,
            ),
            (Aside::LostStart, _) => prose.line(
                "This start is lost for you against perfect play. Press s to swap sides.",
                Tone::Bad,
            ),
            (Aside::Tip(step, tip), _) => prose
                .line(format!("Tip {} of {}: ", step.number(), TipStep::COUNT), Tone::Good)
                .add(tip, Tone::Plain),
            (Aside::Remark(remark), _) => prose.line(remark, Tone::Plain),
            (Aside::None, Some(hints)) if !self.is_over() => {
                prose.line(&hints.verdict, Tone::Strong).add(format!(" {}", hints.why), Tone::Plain)
            }
            _ => &mut prose,
        };
        prose
    }
}

impl Screen for Play {
    fn title(&self) -> [String; 2] {
        let sides = match self.game.record().opponent {
            Opponent::Human => "Player 1 vs player 2".into(),
            opponent => format!("You vs {} computer", opponent.label()),
        };
        [self.game.position().heading().to_string(), sides]
    }

    fn about(&self) -> Option<String> {
        let start = &self.game.record().start;
        let terms = self.hints.as_ref().map(|_| start.glossary().to_string()).unwrap_or_default();
        Some(format!(
            "{} {}\n{terms}",
            start.full_rules().to_string(),
            start.how_to_type().to_string()
        ))
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.aside == Aside::Question {
            return vec![
                letter('y', "new game", "Set up a new game"),
                on(Command::Enter, "", "The same"),
                letter('n', "stay", "Go on with this one"),
            ];
        }
        let (over, against_computer) =
            (self.is_over(), self.game.record().opponent != Opponent::Human);
        let mut bindings = Vec::new();
        let swap = letter('s', "swap sides", "Play this start again, with the other side first");
        if over {
            bindings.push(letter('a', "again", "Rematch: play this start again"));
        }
        bindings
            .extend((against_computer && (over || self.aside == Aside::LostStart)).then_some(swap));
        if over {
            bindings.push(letter('v', "review", "Step through the game and see its mistakes"));
        } else {
            bindings.extend([
                Chooser::CHOOSE,
                on(Command::Enter, "play", "Play it; or skip the computer's wait"),
            ]);
        }
        bindings.extend([
            on(
                Command::Tab,
                if over { "" } else { "hints" },
                "Hint mode: show the losing positions",
            ),
            letter('t', if over { "" } else { "tip" }, "A tip, one step further each time"),
            letter('u', "undo", "Undo your move and the reply"),
            letter('r', if self.game.can_redo() { "redo" } else { "" }, "Redo"),
            letter('n', "new", "New game"),
        ]);
        bindings
            .extend(self.hints.as_ref().map(|_| letter('w', "", "Choose the next winning move")));
        bindings.extend(if over { &[View::SCROLL][..] } else { &Chooser::MORE });
        bindings
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut scene = Scene::of_game(&self.game);
        if self.is_choosing() {
            self.chooser.preview(&mut scene);
        }
        if let Some(hints) = self.hints.as_ref().filter(|_| !self.is_over()) {
            scene.show_hints(&hints.wins);
        }
        scene.banner = self.game.winner().map(|winner| {
            (winner.wins(), if winner == Player::Computer { Tone::Bad } else { Tone::Good })
        });

        let table = BoardPage {
            below: self.prose(&scene),
            room: 5,
            moves: Some(&self.game),
            ..BoardPage::default()
        };
        table.draw(pane, &scene, &mut self.chooser.view);
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        let new_game = |play: &Self, context: &mut Context| {
            Go::afresh(Setup::after(play.game.record(), context))
        };
        if self.aside == Aside::Question {
            self.aside = Aside::None;
            return if matches!(command, Command::Key('y') | Command::Enter) {
                new_game(self, context)
            } else {
                Go::Stay
            };
        }
        let first = self.game.record().first;
        match command {
            Command::Back if !self.chooser.clear() => return Go::Back,
            Command::Back => {}
            Command::Key('n') if self.is_over() || self.game.plies() == 0 => {
                return new_game(self, context);
            }
            Command::Key('n') => self.aside = Aside::Question,
            Command::Key('v') => return Go::open(Replay::new(self.game.clone())),
            Command::Key('a') => self.rematch(first, context),
            Command::Key('s') => self.rematch(first.swapped(), context),
            Command::Key('u') if self.game.undo() => self.changed(context),
            Command::Key('u') => self.aside = Aside::Remark("There is no move of yours to undo."),
            Command::Key('r') if self.game.redo() => self.changed(context),
            Command::Key('r') => self.aside = Aside::Remark("There is nothing to redo."),
            Command::Key('t') if self.is_choosing() => {
                self.tip();
                context.save(&self.game, &mut self.autosave);
            }
            Command::Key('w') => {
                self.hints.iter().for_each(|hints| self.chooser.next_of(hints.wins.in_order()))
            }
            Command::Tab => {
                self.aside = Aside::None;
                self.show_hints(self.hints.is_none());
                context.save(&self.game, &mut self.autosave);
            }
            Command::Enter if self.reply_at.is_some() => return self.tick(context),
            Command::Key(_) => {}
            _ if self.is_choosing() => {
                let chosen = self.chooser.act(command, self.game.position());
                self.play(chosen, context);
            }
            _ if Keys::Pages.has(command) => {
                command.motion().into_iter().for_each(|motion| self.chooser.view.scroll(motion))
            }
            // Someone who types the next move early has seen enough of the pause.
            Command::Type(_) => {
                self.tick(context);
                self.chooser.act(command, self.game.position());
            }
            _ => {}
        }
        Go::Stay
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        if self.is_choosing() {
            let chosen = self.chooser.click(hit, self.game.position());
            self.play(chosen, context);
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str, _context: &mut Context) -> Go {
        if self.is_choosing() {
            self.chooser.type_text(text.trim());
        }
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.reply_at.filter(|_| self.aside != Aside::Question)
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.game.reply();
        self.changed(context);
        Go::Stay
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if self.game.plies() > 0 {
            context.parked = (!self.is_over()).then_some((self.game, self.autosave));
        }
    }

    #[cfg(test)]
    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }
}

fn name(player: Player) -> crate::words::Message {
    crate::words::msg!("shared-player", player)
}
