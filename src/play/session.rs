//! Runs a game from its start to its recorded result. The screen and plain play both drive this.

use super::game::Game;
use super::opponent::Opponent;
use super::player::{First, Player};
use super::record::Record;
use super::score::{ScoreChange, Scorekeeper};
use crate::position::{Move, Position, Strategy, TipStep};
use crate::words::{Message, msg};

/// Where a session's game and result are kept. The layers above provide it.
pub trait Recorder {
    /// Keeps the game as it stands, in place of what was kept of it before, and with it any change
    /// in its result. Since the last call, moves have only been added or only been taken back.
    fn save(&mut self, record: &Record, change: Option<ScoreChange>);

    /// Whether the game was kept here before this session, so that its result has been counted.
    fn had_the_game(&self) -> bool;

    /// Leaves what has been kept, and gives the next game a place of its own.
    fn start_another(&mut self);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HintMode {
    Off,
    /// The solver's view is shown at every move, which counts as help.
    On,
}

/// A game that people are playing for real.
///
/// Every change goes through here, so a front end cannot forget to save, to score, or to note that
/// help was used. It only decides when the computer replies, and how things are shown.
pub struct Session {
    game: Game,
    hint_mode: HintMode,
    recorder: Box<dyn Recorder>,
    scorekeeper: Scorekeeper,
    /// A game is not worth a file until it has had a move.
    begun: bool,
}

/// The solver's view of a position. Getting one is what makes a win count as helped.
pub struct Hint<'a>(&'a Game);

impl Hint<'_> {
    pub fn position(&self) -> &Position {
        self.0.position()
    }

    /// Who can force a win, and how soon.
    pub fn verdict(&self) -> Message {
        self.0.verdict()
    }

    pub fn why(&self) -> Message {
        self.0.strategy().why(self.0.position())
    }

    pub fn best_move(&self) -> Option<Move> {
        self.0.strategy().quickest_wins(self.0.position()).first().copied()
    }

    pub fn strategy(&self) -> &Strategy {
        self.0.strategy()
    }
}

impl Session {
    /// For a new game, or for one that plays on from a point in another.
    pub fn start(game: Game, recorder: impl Recorder + 'static) -> Self {
        let scorekeeper = Scorekeeper::from_here(&game);
        Self {
            game,
            hint_mode: HintMode::Off,
            recorder: Box::new(recorder),
            scorekeeper,
            begun: false,
        }
    }

    /// For a saved game: the player's own, or one that was sent to them.
    pub fn resume(game: Game, recorder: impl Recorder + 'static) -> Self {
        let counted = recorder.had_the_game().then(|| Scorekeeper::counted_so_far(&game));
        let session = Self::start(game, recorder);
        Self { scorekeeper: counted.unwrap_or(session.scorekeeper), begun: true, ..session }
    }

    pub fn with_hint_mode(mut self, hint_mode: HintMode) -> Self {
        self.hint_mode = hint_mode;
        self.note_hint_mode();
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the game has had a move, even one that was taken back.
    pub fn has_begun(&self) -> bool {
        self.begun
    }

    /// Plays a legal move for the person whose turn it is.
    pub fn play(&mut self, legal: Move) {
        self.game.play(legal);
        self.changed();
    }

    /// Lets the computer move, if it is its turn.
    pub fn reply(&mut self) -> Option<Move> {
        let reply = self.game.reply();
        self.changed();
        reply
    }

    /// Takes back a person's last move and the reply to it, or says why not.
    pub fn undo(&mut self) -> Result<(), Message> {
        self.game.undo().then(|| self.changed()).ok_or_else(|| msg!("play-nothing-to-undo"))
    }

    pub fn redo(&mut self) -> Result<(), Message> {
        self.game.redo().then(|| self.changed()).ok_or_else(|| msg!("play-nothing-to-redo"))
    }

    /// Plays this start again with the other side first. Before your first move that is still the
    /// same game, and after the end it is a rematch. In between it is refused.
    pub fn swap_sides(&mut self) -> Result<(), Message> {
        let (record, is_over) = (self.game.record(), self.game.position().is_over());
        let has_moved = (0..self.game.plies()).any(|ply| record.player(ply) != Player::Computer);
        if has_moved && !is_over || record.opponent == Opponent::Human {
            return Err(msg!("play-cannot-swap"));
        }
        let first = record.first.swapped();
        if is_over {
            self.start_another(first);
        } else {
            self.game = self.game.rematch(first);
            self.changed();
        }
        Ok(())
    }

    /// Leaves this game as it stands, and starts another from the same start.
    pub fn rematch(&mut self) {
        self.start_another(self.game.record().first);
    }

    fn start_another(&mut self, first: First) {
        self.game = self.game.rematch(first);
        self.recorder.start_another();
        (self.scorekeeper, self.begun) = (Scorekeeper::from_here(&self.game), false);
        self.note_hint_mode();
    }

    pub fn toggle_hint_mode(&mut self) {
        self.hint_mode = if self.hint_mode == HintMode::On { HintMode::Off } else { HintMode::On };
        self.changed();
    }

    /// What hint mode shows, if it is on.
    pub fn standing_hint(&self) -> Option<Hint<'_>> {
        (self.hint_mode == HintMode::On).then_some(Hint(&self.game))
    }

    /// A hint for this position alone.
    pub fn ask_for_hint(&mut self) -> Hint<'_> {
        self.game.note_hint();
        self.changed();
        Hint(&self.game)
    }

    pub fn ask_for_tip(&mut self, step: TipStep) -> Message {
        let Hint(game) = self.ask_for_hint();
        game.strategy().tip(game.position(), step)
    }

    fn note_hint_mode(&mut self) {
        if self.hint_mode == HintMode::On {
            self.game.note_hint();
        }
    }

    fn changed(&mut self) {
        self.note_hint_mode();
        self.begun |= self.game.plies() > 0;
        if self.begun {
            self.recorder.save(self.game.record(), self.scorekeeper.update(&self.game));
        }
    }
}
