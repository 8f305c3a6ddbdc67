//! Names what was wrong with a move. A game with names of its own has them in `games/`.

use super::games::explainer;
use super::mistake_kinds::{Mistake, MistakeKind};
use super::reasons::nim_sum_exception;
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::rules::{Ending, Shape};
use crate::solver::{Replayer, Strategy};

/// A mistake names the sizes of the piles only if there are few enough to compare at a glance.
const MAX_SIZES_NAMED: usize = 4;

/// Names the mistake in the move `played`, which led from `before` to `after`. Returns `None`
/// unless the move threw a win away.
///
/// In misère play this calls `normal` to get the strategy for the same start in normal play.
pub fn name_mistake<'a>(
    before: &Replayer,
    played: Move,
    after: &Replayer,
    normal: impl FnOnce() -> Option<&'a Strategy>,
) -> Option<Mistake> {
    let (position, next) = (before.position(), after.position());
    // "Won" is for the player to move, so a mistake leads from a won position to another won one.
    if !before.is_won() || !after.is_won() {
        return None;
    }
    if next.is_over() {
        let message = msg!("why-mistake-last-move");
        return Some(Mistake { kind: MistakeKind::NormalRule, message });
    }
    let mistake = explainer(before.strategy, position).mistake(played.args).unwrap_or_else(|| {
        let message = by_sizes(before, played, next).unwrap_or_else(|| by_nim_sum(before, after));
        Mistake { kind: MistakeKind::Other, message }
    });
    let would_win = |normal: &Strategy| !normal.is_won(&next.with_ending(Ending::Normal));
    if position.ending.is_misere() && normal().is_some_and(would_win) {
        // On a line that is just a step too far, which its own words say better.
        let preface = position.number_line().is_none().then(|| msg!("why-mistake-normal-rule"));
        let message = Message::sentences(preface.into_iter().chain([mistake.message]));
        return Some(Mistake { kind: MistakeKind::NormalRule, message });
    }
    Some(mistake)
}

/// Compares the piles that the move left with those that a winning move would have left. A winning
/// move in the same pile is preferred, since it is the easiest to compare.
fn by_sizes(before: &Replayer, played: Move, next: &Position) -> Option<Message> {
    let sizes = |position: &Position| {
        let sizes = position.shape().and_then(Shape::piles)?.sizes;
        (sizes.len() <= MAX_SIZES_NAMED).then(|| Message::joined(sizes.iter().copied(), " "))
    };
    let (position, left) = (before.position(), sizes(next)?);
    let wins = before.strategy.wins_in_every_pile(position).listed;
    let near = wins.iter().find(|&&win| position.pile_of(win) == position.pile_of(played));
    let wanted = sizes(&position.after(*near.or(wins.first())?))?;
    Some(msg!("why-mistake-sizes", left, wanted))
}

/// Names the nim-sum that the move left, unless there is none or it does not decide here.
fn by_nim_sum(before: &Replayer, after: &Replayer) -> Message {
    let exception = |replay: &Replayer| nim_sum_exception(replay.strategy, replay.position(), None);
    if let Some(rule) = exception(before).or_else(|| exception(after)) {
        return Message::sentences([msg!("why-mistake-other"), rule]);
    }
    match after.nim_sum() {
        Some(sum) => msg!("why-mistake-nim-sum", sum),
        None => msg!("why-mistake-other"),
    }
}
