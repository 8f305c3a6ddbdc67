//! What can be wrong with a rule that parses.

use crate::i18n::{Message, msg};

/// Piles are given as their text, such as `[4,7]`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RuleFault {
    /// A number is too large, in the moves of this pile.
    Overflow(String),
    /// Listing the moves of this one pile would take the whole of the standard work budget.
    TooManyMoves(String),
    /// Moves lead from each of `length` piles to the next, and from the last to the first. Only the
    /// `first` few are kept.
    Circle { first: Vec<String>, length: usize },
}

impl RuleFault {
    pub fn cause(&self) -> Message {
        match self {
            Self::Overflow(pile) => msg!("rule-overflow", pile = pile.clone()),
            Self::TooManyMoves(pile) => msg!("rule-too-many-moves", pile = pile.clone()),
            Self::Circle { first, length } => {
                let rest = (first.len() < *length).then(|| "…".to_owned());
                let piles = first.iter().cloned().chain(rest).chain(first.first().cloned());
                msg!("rule-circle", circle = Message::joined(piles, " → "), moves = *length)
            }
        }
    }
}
