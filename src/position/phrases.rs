//! A move in words.

use super::moves::Move;
use super::state::Position;
use crate::rules::Wording;
use crate::words::{Message, msg};

/// What a move does, as a phrase that sentences can hold. It outlasts the position it was made in.
#[derive(Debug, Clone)]
pub struct MovePhrase(Message);

impl MovePhrase {
    /// For a move that is legal in `position`.
    pub fn new(position: &Position, legal: Move) -> Self {
        let sum_part = if position.is_sum() { legal.part() + 1 } else { 0 };
        Self(position.part(legal.part()).move_phrase(legal.numbers).with("sum_part", sum_part))
    }

    /// `take 2 from heap 1; or take 1 from heap 3`
    pub fn any_of(position: &Position, legal: &[Move]) -> Message {
        let phrases = legal.iter().map(|&each| Self::new(position, each).plain());
        phrases.reduce(|first, second| msg!("rules-either-move", first, second)).unwrap_or_default()
    }

    /// `take 2 from heap 1`
    pub fn plain(&self) -> Message {
        self.0.clone().with("tense", "plain")
    }

    /// `takes 2 from heap 1`
    pub fn present(&self) -> Message {
        self.0.clone().with("tense", "present")
    }

    /// `took 2 from heap 1`
    pub fn past(&self) -> Message {
        self.0.clone().with("tense", "past")
    }
}
