//! Why a position is won or lost.
//!
//! The reason for a win often says what a winning move leaves. So each function takes the winning
//! move that is `named` beside the reason, if there is one, and speaks of that move.

use super::games::explainer;
use super::simplest_win::win_to_explain;
use crate::games::heaps::heap_table;
use crate::games::{AnyGame, GameKind};
use crate::i18n::{Message, msg};
use crate::position::{Move, Position, PositionKind};
use crate::rules::{Rules, Shape};
use crate::solver::{Method, Strategy};
use crate::theory::{GrundySum, TameSum};

/// Why the position is won or lost, in a sentence or two that need no board.
pub fn reason(strategy: &Strategy, position: &Position, named: Option<Move>) -> Message {
    let picture = explainer(strategy, position).picture_in_words();
    Message::sentences(picture.into_iter().chain([reason_under_board(strategy, position, named)]))
}

/// The same, with the textbook's terms where a simpler reason has done without them.
pub fn textbook_reason(strategy: &Strategy, position: &Position) -> Message {
    let note = explainer(strategy, position).textbook_note();
    Message::sentences([reason(strategy, position, None)].into_iter().chain(note))
}

/// Why the position is won or lost, for a reader who can see the board in hint mode.
pub fn reason_under_board(
    strategy: &Strategy,
    position: &Position,
    named: Option<Move>,
) -> Message {
    if position.is_over() {
        return msg!("why-over", ending = position.ending);
    }
    let explainer = explainer(strategy, position);
    if let Some(reason) = explainer.reason(named) {
        return reason;
    }
    match &strategy.method {
        Method::Grundy(sum) => {
            let (pile, values) = values_to_list(sum, position);
            if let (&[size], &[value]) = (position.sizes(), &values[..]) {
                return msg!("heaps-why-value", pile, size, value);
            }
            if let (Some(Shape::Rule(_)), &[value]) = (position.shape(), &values[..]) {
                return msg!("rule-why-value", value);
            }
            let values = Message::first_few(&values, ", ");
            msg!("why-values", pile, values, sum = sum.value(position.parts()))
        }
        Method::Tame(sum) => {
            let reason = tame_reason(strategy, sum, position, named);
            Message::sentences(explainer.preface().into_iter().chain([reason]))
        }
        _ => msg!("why-searched", outcome = strategy.outcome(position).id()),
    }
}

/// Near the end of misère play the nim-sum no longer says who wins. In such a position this gives
/// the rule that does, and in any other it returns `None`.
pub fn nim_sum_exception(
    strategy: &Strategy,
    position: &Position,
    named: Option<Move>,
) -> Option<Message> {
    match &strategy.method {
        Method::Tame(sum)
            if misere_stage(strategy, sum, position, named) != MisereStage::Middle =>
        {
            Some(msg!("why-tame-rule"))
        }
        _ => explainer(strategy, position).nim_sum_exception(named),
    }
}

pub fn nim_sum_misleads(strategy: &Strategy, position: &Position) -> bool {
    nim_sum_exception(strategy, position, None).is_some()
}

/// Where the value of a single pile comes from. This decides what hint mode shows beside the piles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PileValues {
    /// A pile's value is its size, so the values need no column of their own.
    Size,
    /// They come from a table that has every smaller size too, so the board can list those.
    Tabled,
    /// Piles have no values of their own, or the position is a sum of different games.
    Unknown,
}

pub fn pile_values(strategy: &Strategy, position: &Position) -> PileValues {
    match position.kind() {
        PositionKind::Game(GameKind::Nim | GameKind::Staircase) => PileValues::Size,
        _ if strategy.solution().and_then(heap_table).is_some() => PileValues::Tabled,
        _ => PileValues::Unknown,
    }
}

/// The values that a reason lists, with the noun for what has them. In a sum they are those of the
/// parts. In a single game they are those of the piles that are not empty.
fn values_to_list(sum: &GrundySum<AnyGame>, position: &Position) -> (Message, Vec<u64>) {
    let Some(game) = position.single_game() else {
        return ("part".into(), sum.part_values(position.parts()).collect());
    };
    let piles = (0..game.pile_count()).filter(|&pile| position.sizes().get(pile) != Some(&0));
    let mut values = Vec::from_iter(piles.filter_map(|pile| sum.0[0].pile_value(game, pile)));
    if values.is_empty() {
        // On a staircase, all the piles that have a value may be empty.
        values.push(0);
    }
    (position.pile_kind().into(), values)
}

/// How near a tame sum is to the ending in which misère play differs from normal play.
#[derive(PartialEq)]
enum MisereStage {
    Middle,
    /// The winning move in question starts the ending.
    Turning,
    /// Every part is a swap, and so plays like a Nim heap of 0 or 1.
    Ending,
}

fn misere_stage(
    strategy: &Strategy,
    sum: &TameSum<AnyGame>,
    position: &Position,
    named: Option<Move>,
) -> MisereStage {
    let values = sum.part_values(position.parts()).enumerate();
    let mut not_swaps = values.filter(|(_, value)| !value.is_swap);
    let part = match (not_swaps.next(), not_swaps.next()) {
        (None, _) => return MisereStage::Ending,
        (Some((part, _)), None) => part,
        _ => return MisereStage::Middle,
    };
    let starts_the_ending = win_to_explain(strategy, position, named).is_some_and(|win| {
        win.part() == part
            && sum.tame[part].tame_value(&position.part(part).after(win.args)).is_swap
    });
    if starts_the_ending { MisereStage::Turning } else { MisereStage::Middle }
}

fn tame_reason(
    strategy: &Strategy,
    tame: &TameSum<AnyGame>,
    position: &Position,
    named: Option<Move>,
) -> Message {
    let (pile, all) = values_to_list(&tame.normal, position);
    let (count, values) = (all.len(), Message::first_few(&all, ", "));
    let sum = tame.normal.value(position.parts());
    match misere_stage(strategy, tame, position, named) {
        MisereStage::Ending => msg!("why-tame-ending", pile, count, values, sum),
        MisereStage::Turning => msg!("why-tame-turning", pile, count, values),
        MisereStage::Middle if all.iter().all(|&value| value <= 1) => {
            msg!("why-tame-not-yet", pile, count, values, sum)
        }
        MisereStage::Middle => msg!("why-tame-middle", pile, count, values, sum),
    }
}
