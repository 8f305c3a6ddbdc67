//! Help in steps: can I win, where to look, how to work it out, which move and why.

use super::moves::{Move, PileId};
use super::phrases::MovePhrase;
use super::state::Position;
use super::strategy::Strategy;
use crate::i18n::{Message, msg};
use crate::rules::{Board, Rules, Shape};

/// How much a tip gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TipStep {
    WhoWins = 1,
    WhereToLook,
    Method,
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
        match self {
            Self::WhoWins => Self::WhereToLook,
            Self::WhereToLook => Self::Method,
            Self::Method | Self::TheMove => Self::TheMove,
        }
    }
}

impl Strategy {
    /// The tip for the player to move.
    pub fn tip(&self, position: &Position, step: TipStep) -> Message {
        match (self.win_to_teach(position, &[]), step) {
            (Some(win), _) => self.tip_towards(position, win, step),
            (None, TipStep::WhoWins) => msg!("why-tip-lost"),
            (None, TipStep::WhereToLook) => msg!("why-tip-stall"),
            (None, TipStep::Method) => msg!("why-tip-wait"),
            (None, TipStep::TheMove) => self.why(position),
        }
    }

    /// The winning move that tips lead to, apart from those already `found`. It is the one that
    /// [`Self::why`] speaks of: one that leaves two equal piles, or else the first.
    pub fn win_to_teach(&self, position: &Position, found: &[Move]) -> Option<Move> {
        let mut wins = self.first_wins(position, self.moves_to_try(position) + found.len());
        wins.retain(|win| !found.contains(win));
        wins.iter().find(|&&win| are_twins(&position.after(win))).or(wins.first()).copied()
    }

    /// The tip that leads to this one of the winning moves.
    pub fn tip_towards(&self, position: &Position, win: Move, step: TipStep) -> Message {
        let own = self.formula(position);
        match step {
            TipStep::WhoWins => msg!("why-tip-won"),
            TipStep::WhereToLook => own
                .and_then(|(formula, game)| formula.where_to_look(game, win.numbers))
                .unwrap_or_else(|| where_to_look(position, win)),
            TipStep::Method => own
                .and_then(|(formula, game)| formula.method(game, win.numbers))
                .unwrap_or_else(|| self.method(position, win)),
            TipStep::TheMove => {
                let phrase = MovePhrase::new(position, win).plain();
                Message::sentences([phrase.as_sentence(), self.why(position)])
            }
        }
    }

    fn method(&self, position: &Position, win: Move) -> Message {
        let (pile, value) =
            (position.pile_kind(), self.pile_value(position, position.pile_of(win)));
        let (next, is_normal) = (position.after(win), !position.ending.is_misere());
        let left = self.nim_sum(&next).unwrap_or(0);
        match (self.nim_sum(position), value) {
            _ if position.is_one_whole_pile() => msg!("why-method-sizes"),
            (None, _) => msg!("why-method-search"),
            (Some(sum), _) if left != 0 => {
                let change = value
                    .map(|value| msg!("why-method-exception", value, wanted = value ^ sum ^ left));
                Message::sentences(self.instead_of_the_nim_sum(&next).into_iter().chain(change))
            }
            (Some(_), Some(_)) if is_normal && are_twins(&next) => {
                msg!("why-method-twins", pile)
            }
            (Some(sum), Some(value)) => msg!("why-method-value", value, wanted = value ^ sum),
            (Some(sum), None) => msg!("why-method-nim-sum", sum),
        }
    }
}

/// Whether just two piles are left, and each move in one can be copied in the other.
fn are_twins(position: &Position) -> bool {
    let Some(game) = position.single_game().filter(|game| game.pile_alone(0).is_some()) else {
        return false;
    };
    let standing = game.shape().sizes().iter().filter(|&&size| size > 0).take(3);
    matches!(Vec::from_iter(standing)[..], [one, other] if one == other)
}

/// For a game that has nothing better to say than the pile.
pub fn where_to_look(position: &Position, win: Move) -> Message {
    let (PileId { part, pile }, kind) = (position.pile_of(win), position.pile_kind());
    match position.shape().map(Shape::sizes) {
        None => msg!("why-tip-look-at", pile = "part", number = part + 1),
        _ if position.is_one_whole_pile() => msg!("why-tip-work-up"),
        Some([_]) => msg!("why-tip-sides", pile = kind),
        Some(_) => msg!("why-tip-look-at", pile = kind, number = pile + 1),
    }
}
