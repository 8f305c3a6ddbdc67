//! Tips, which lead to a winning move in four steps that each give away a little more.

use super::games::explainer;
use super::phrases::MovePhrase;
use super::reasons::{nim_sum_exception, reason};
use super::simplest_win::{is_two_equal_piles, win_to_teach};
use crate::i18n::{Message, msg};
use crate::position::{Move, PileId, Position};
use crate::rules::Shape;
use crate::solver::Strategy;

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

    /// The step's number as the screen shows it, from 1.
    pub fn number(self) -> usize {
        self as usize
    }

    /// The step after this one. After the last step it stays there.
    pub fn next(self) -> Self {
        match self {
            Self::WhoWins => Self::WhereToLook,
            Self::WhereToLook => Self::Method,
            Self::Method | Self::TheMove => Self::TheMove,
        }
    }
}

/// The tip for the player to move, whether they can win or not.
pub fn tip(strategy: &Strategy, position: &Position, step: TipStep) -> Message {
    match (win_to_teach(strategy, position, &[]), step) {
        (Some(win), _) => tip_towards(strategy, position, win, step),
        (None, TipStep::WhoWins) => msg!("why-tip-lost"),
        (None, TipStep::WhereToLook) => msg!("why-tip-stall"),
        (None, TipStep::Method) => msg!("why-tip-wait"),
        (None, TipStep::TheMove) => reason(strategy, position, None),
    }
}

/// The tip that leads to `win`, which is one of the winning moves.
pub fn tip_towards(strategy: &Strategy, position: &Position, win: Move, step: TipStep) -> Message {
    let explainer = explainer(strategy, position);
    match step {
        TipStep::WhoWins => msg!("why-tip-won"),
        TipStep::WhereToLook => {
            explainer.where_to_look(win.args).unwrap_or_else(|| pile_to_look_at(position, win))
        }
        TipStep::Method => {
            explainer.how_to_find(win.args).unwrap_or_else(|| how_to_find(strategy, position, win))
        }
        TipStep::TheMove => {
            let phrase = MovePhrase::new(position, win).plain();
            Message::sentences([phrase.as_sentence(), reason(strategy, position, Some(win))])
        }
    }
}

/// The second tip for any game: the part or the pile that `win` is made in.
fn pile_to_look_at(position: &Position, win: Move) -> Message {
    let (PileId { part, pile }, kind) = (position.pile_of(win), position.pile_kind());
    match position.shape().map(Shape::sizes) {
        None => msg!("why-tip-look-at", pile = "part", number = part + 1),
        _ if position.is_one_whole_pile() => msg!("why-tip-work-up"),
        Some([]) if position.piles().nth(1).is_none() => msg!("why-tip-work-up"),
        Some([_]) => msg!("why-tip-sides", pile = kind),
        Some(_) => msg!("why-tip-look-at", pile = kind, number = pile + 1),
    }
}

/// The third tip for any game: what `win` must do to the values, if there are any.
fn how_to_find(strategy: &Strategy, position: &Position, win: Move) -> Message {
    if position.is_one_whole_pile() {
        return msg!("why-method-sizes");
    }
    let Some(sum) = strategy.nim_sum(position) else { return msg!("why-method-search") };
    let (value, next) = (strategy.pile_value(position, position.pile_of(win)), position.after(win));
    let sum_after = strategy.nim_sum(&next).unwrap_or(0);
    if sum_after != 0 {
        // Only in the misère ending does a winning move leave a nim-sum other than 0.
        let change = value
            .map(|value| msg!("why-method-exception", value, wanted = value ^ sum ^ sum_after));
        return Message::sentences(
            nim_sum_exception(strategy, &next, None).into_iter().chain(change),
        );
    }
    match value {
        Some(_) if !position.ending.is_misere() && is_two_equal_piles(&next) => {
            msg!("why-method-twins", pile = position.pile_kind())
        }
        Some(value) => msg!("why-method-value", value, wanted = value ^ sum),
        None => msg!("why-method-nim-sum", sum),
    }
}
