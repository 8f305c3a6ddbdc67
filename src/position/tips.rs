//! Help in steps: can I win, where to look, which move and why.

use super::moves::{Move, PileId};
use super::phrases::MovePhrase;
use super::state::Position;
use super::strategy::Strategy;
use crate::rules::Rules;
use crate::words::{Message, msg};

/// How much a tip gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TipStep {
    WhoWins = 1,
    WhereToLook,
    TheMove,
}

impl TipStep {
    pub const COUNT: usize = Self::TheMove as usize;

    /// Counted from 1.
    pub fn number(self) -> usize {
        self as usize
    }

    /// The last step is its own next.
    pub fn next(self) -> Self {
        if self == Self::WhoWins { Self::WhereToLook } else { Self::TheMove }
    }
}

impl Strategy {
    /// The tip for the player to move.
    pub fn tip(&self, position: &Position, step: TipStep) -> Message {
        match (self.quickest_wins(position).first(), step) {
            (Some(_), TipStep::WhoWins) => msg!("why-tip-won"),
            (Some(&win), TipStep::WhereToLook) => self.where_to_look(position, win),
            (Some(&win), TipStep::TheMove) => {
                let phrase = MovePhrase::new(position, win).plain();
                Message::sentences([phrase.as_sentence(), self.why(position)])
            }
            (None, TipStep::WhoWins) => msg!("why-tip-lost"),
            (None, TipStep::WhereToLook) => msg!("why-tip-stall"),
            (None, TipStep::TheMove) => self.why(position),
        }
    }

    fn where_to_look(&self, position: &Position, win: Move) -> Message {
        let own = self
            .formula(position)
            .and_then(|(formula, game)| formula.where_to_look(game, win.numbers));
        let PileId { part, pile } = position.pile_of(win);
        own.unwrap_or_else(|| match position.lone() {
            None => msg!("why-tip-look-at", pile = "part", number = part + 1),
            Some(game) if game.piles() == 1 => msg!("why-tip-work-up"),
            Some(_) => msg!("why-tip-look-at", pile = position.pile_kind(), number = pile + 1),
        })
    }
}
