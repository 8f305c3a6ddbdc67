//! Runs a game from its start to its recorded result. The screen and plain play both drive this.

use super::game::Game;
use super::opponent::Opponent;
use super::player::{First, Player};
use super::record::{GameResult, Record};
use super::score::Score;
use crate::i18n::{Message, msg};
use crate::position::{Move, Position, Strategy, TipStep};

/// Where a session's game and result are kept. The layers above provide it.
pub trait Recorder {
    /// Keeps the game as it stands, in place of what was kept of it before, with the score of its
    /// first result. Since the last call, moves have only been added or only been taken back.
    fn save(&mut self, record: &Record, score: Option<Score>);

    /// Whether the unfinished game was reviewed, or another copy of it was played with help.
    fn had_help_elsewhere(&self, record: &Record) -> bool;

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
    /// Whether the game has ever been over. Between two people the record does not say.
    decided: bool,
    /// Who won, from the game's first end until that is taken.
    news: Option<Player>,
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
        Self::of(game, Box::new(recorder))
    }

    /// For a saved game: the player's own, or one that was sent to them.
    pub fn resume(game: Game, recorder: impl Recorder + 'static) -> Self {
        Self { begun: true, ..Self::of(game, Box::new(recorder)) }
    }

    /// A game that comes finished has its result already, and adds nothing to anyone's.
    fn of(mut game: Game, recorder: Box<dyn Recorder>) -> Self {
        game.settle();
        let decided = game.record().result.is_some() || game.position().is_over();
        Self { game, hint_mode: HintMode::Off, recorder, decided, news: None, begun: false }
    }

    /// A level or a daily game starts without hints, so that no setting can spoil it.
    pub fn with_hint_mode(mut self, usual: HintMode) -> Self {
        self.hint_mode = if self.game.record().challenge.is_some() { HintMode::Off } else { usual };
        // Even a look that is followed by no move must be saved.
        if self.hint_mode == HintMode::On && !self.game.record().hints && !self.decided {
            self.changed();
        }
        self
    }

    /// Saves the game without waiting for a move, so that help before one is not forgotten.
    pub fn begin(&mut self) {
        self.begun = true;
        self.changed();
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The winner, once for each game: when it first ends.
    pub fn take_winner(&mut self) -> Option<Player> {
        self.news.take()
    }

    /// Whether the game has been saved, as it is from its first move on.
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
        if record.challenge.is_some() {
            return Err(msg!("play-sides-are-set"));
        }
        if !is_over && (has_moved || record.opponent == Opponent::Human) {
            return Err(msg!("play-cannot-swap"));
        }
        let first = record.first.swapped(record.opponent);
        let had_help_elsewhere = || self.begun && self.recorder.had_help_elsewhere(record);
        let had_help = !is_over && (record.has_had_help() || had_help_elsewhere());
        // A game that has a result keeps its file, even if every move was taken back.
        if self.decided {
            self.start_another(first);
        } else {
            self.game = self.game.rematch(first);
        }
        if had_help {
            self.game.note_hint();
        }
        self.changed();
        Ok(())
    }

    /// Leaves this game as it stands, and starts another from the same start.
    pub fn rematch(&mut self) {
        self.start_another(self.game.record().first);
    }

    fn start_another(&mut self, first: First) {
        self.game = self.game.rematch(first);
        self.recorder.start_another();
        self.game.settle();
        (self.decided, self.begun) = (self.game.position().is_over(), false);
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

    /// For a look at the solver's view that was had some other way.
    pub fn note_help(&mut self) {
        self.game.note_hint();
        self.changed();
    }

    /// A hint for this position alone.
    pub fn ask_for_hint(&mut self) -> Hint<'_> {
        self.note_help();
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
        let score = self.first_end();
        if self.begun {
            self.recorder.save(self.game.record(), score);
        }
    }

    /// Settles the result, if the game has just ended for the first time.
    fn first_end(&mut self) -> Option<Score> {
        self.news = Some(self.game.winner().filter(|_| !self.decided)?);
        self.decided = true;
        // Asked this late, it also catches a review in another window while the game went on.
        if self.game.finish() == Some(GameResult::Won)
            && self.recorder.had_help_elsewhere(self.game.record())
        {
            self.game.note_late_hint();
        }
        self.game.settle();
        Score::of(&self.game)
    }
}
