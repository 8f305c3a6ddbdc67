//! Counts a game's result once, however often it is undone and played to the end again.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::opponent::Opponent;
use super::record::Finish;
use super::review::Review;
use crate::position::Position;

/// How many of a game's mistakes come back as drills. The last ones are the simplest.
const MISTAKES_KEPT: usize = 3;

/// What a game's end, or an undo after it, does to the player's results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoreChange {
    pub opponent: Opponent,
    /// The result to take back, and the one to count.
    pub was: Option<Finish>,
    pub is: Option<Finish>,
    /// Positions in which the player threw a win away, the latest first, in notation.
    pub mistakes: Vec<String>,
}

/// Notices when a game's result changes.
///
/// A finished game that a friend sent has a result, but not one that is in this player's totals.
/// Undoing its last move must take nothing back, so the two are kept apart.
#[derive(Clone, Copy)]
pub(super) struct Scorekeeper {
    /// The result when the game was last looked at.
    seen: Option<Finish>,
    /// The result that is in the player's totals.
    counted: Option<Finish>,
}

impl Scorekeeper {
    /// For a game whose result so far, if it has one, is not in the totals.
    pub fn from_here(game: &Game) -> Self {
        Self { seen: game.finish(), counted: None }
    }

    pub fn counted_so_far(game: &Game) -> Self {
        Self { seen: game.finish(), counted: game.finish() }
    }

    pub fn update(&mut self, game: &Game) -> Option<ScoreChange> {
        let is = game.finish();
        if std::mem::replace(&mut self.seen, is) == is {
            return None;
        }
        let was = std::mem::replace(&mut self.counted, is);
        let mistakes = is.map(|_| Review::of(game).to_practise).unwrap_or_default();
        let mistakes = mistakes.iter().rev().take(MISTAKES_KEPT).map(Position::to_string).collect();
        Some(ScoreChange { opponent: game.record().opponent, was, is, mistakes })
    }
}
