//! Runs a game from its start to its recorded result. The screen and plain play both drive this.

use super::game::Game;
use super::opponent::Opponent;
use super::player::{First, Player};
use super::record::{GameResult, Record};
use super::score::Score;
use crate::explain::{self, TipStep};
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::solver::Strategy;

/// Saves a session's game and its result. `store::Autosave` is the real one.
pub trait Recorder {
    /// Saves the game, replacing its previous save. `score` is given once, when the game first
    /// ends. Between two calls, moves are either only added or only taken back.
    fn save(&mut self, record: &Record, score: Option<Score>);

    /// Whether the unfinished game was reviewed, or another copy of it was played with help.
    fn had_help_elsewhere(&self, record: &Record) -> bool;

    /// Makes later saves go to a new file, and leaves the present one as it is.
    fn start_another(&mut self);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HintMode {
    Off,
    /// The solver's answers are shown at every move, which counts as help.
    On,
}

/// A game whose result counts, as opposed to one in a drill or a review.
///
/// Every change goes through here, so a front end cannot forget to save, to score, or to note that
/// help was used. It only decides when the computer replies, and how things are shown.
pub struct Session {
    game: Game,
    hint_mode: HintMode,
    recorder: Box<dyn Recorder>,
    /// Whether the game has ever been over. The record cannot tell for a game between two people,
    /// which stores no result.
    decided: bool,
    /// The winner, held from the game's first end until [`Self::take_winner`] hands it out.
    new_winner: Option<Player>,
    /// Whether the game is being saved. That normally starts with its first move.
    begun: bool,
}

/// The solver's answers for the current position. A front end can get one only from a [`Session`],
/// which records the help.
pub struct Hint<'a>(&'a Game);

impl Hint<'_> {
    pub fn position(&self) -> &Position {
        self.0.position()
    }

    /// Who can force a win, and how soon.
    pub fn verdict(&self) -> Message {
        self.0.verdict()
    }

    /// Why that is so. In a won position it speaks of [`Self::best_move`].
    pub fn why(&self) -> Message {
        explain::reason(self.0.strategy(), self.0.position(), self.best_move())
    }

    pub fn best_move(&self) -> Option<Move> {
        self.0.strategy().quickest_wins(self.0.position()).first().copied()
    }

    pub fn strategy(&self) -> &Strategy {
        self.0.strategy()
    }
}

impl Session {
    /// Starts a session for a new game, or for one that plays on from a point in another.
    pub fn start(game: Game, recorder: impl Recorder + 'static) -> Self {
        Self::of(game, Box::new(recorder))
    }

    /// Starts a session for a saved game, whether the player's own or one that was sent to them.
    pub fn resume(game: Game, recorder: impl Recorder + 'static) -> Self {
        Self { begun: true, ..Self::of(game, Box::new(recorder)) }
    }

    /// A game that is already over gets its result here, so that it is never scored again.
    fn of(mut game: Game, recorder: Box<dyn Recorder>) -> Self {
        game.settle();
        let decided = game.record().result.is_some() || game.position().is_over();
        Self { game, hint_mode: HintMode::Off, recorder, decided, new_winner: None, begun: false }
    }

    /// Applies the hint mode from the settings. A level or a daily game always starts without
    /// hints, so that a setting cannot cost the player an unhelped win.
    pub fn with_hint_mode(mut self, usual: HintMode) -> Self {
        self.hint_mode = if self.game.record().challenge.is_some() { HintMode::Off } else { usual };
        // Save the help now, in case the player looks at the hints and quits without moving.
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

    /// Returns the winner once, after the game first ends, and `None` at all other times.
    pub fn take_winner(&mut self) -> Option<Player> {
        self.new_winner.take()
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
        if !self.game.undo() {
            return Err(msg!("play-nothing-to-undo"));
        }
        self.changed();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Message> {
        if !self.game.redo() {
            return Err(msg!("play-nothing-to-redo"));
        }
        self.changed();
        Ok(())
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

    /// Records that the player saw the solver's answers by some other route than a hint or a tip.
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
        explain::tip(game.strategy(), game.position(), step)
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
        if self.decided {
            return None;
        }
        self.new_winner = Some(self.game.winner()?);
        self.decided = true;
        // Ask only now, to catch a review that was opened in another window during the game.
        if self.game.finish() == Some(GameResult::Won)
            && self.recorder.had_help_elsewhere(self.game.record())
        {
            self.game.note_late_hint();
        }
        self.game.settle();
        Score::of(&self.game)
    }
}
