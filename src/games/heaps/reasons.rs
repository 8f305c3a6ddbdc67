//! Why a game on heaps is won or lost, as simply as is true.

use super::game::HeapGame;
use super::rules::Heaps;
use super::values::HeapValues;
use crate::words::{Message, msg};

/// How many sizes to leave are named, and how far up they are looked for.
const MOST_NAMED: usize = 6;
const MOST_LOOKED_AT: u64 = 10_000;

/// For normal play, if there is a simpler reason than the nim-sum.
pub(super) fn simplest<R: HeapGame>(values: &HeapValues, game: &Heaps<R>) -> Option<Message> {
    let pile = R::PILE;
    let live: Vec<_> = game.live_heaps().take(3).map(|heap| game.sizes[heap]).collect();
    let size = match live[..] {
        [size] => size,
        [one, other] if one == other => return Some(msg!("heaps-why-twins", pile, size = one)),
        _ => return None,
    };
    let rule = values.recurrence();
    if !rule.splits() {
        return Some(sizes_to_leave(values, size));
    }
    let halves = rule.cuts(size).find_map(|(take, lefts)| {
        let half = (size - take) / 2;
        (half > 0 && 2 * half + take == size && lefts.contains(&half)).then_some(half)
    });
    Some(match halves {
        Some(half) => msg!("heaps-why-halves", pile, half),
        None => msg!("heaps-why-value", pile, size, value = values.of_heap(size)),
    })
}

/// For one heap that never becomes two, with either ending.
pub(super) fn sizes_to_leave(values: &HeapValues, size: u64) -> Message {
    let loses = |&left: &u64| values.of_heap(left) == 0;
    let mut losing = (0..=size.min(MOST_LOOKED_AT)).filter(loses);
    let named: Vec<_> = losing.by_ref().take(MOST_NAMED).collect();
    let legal = values.recurrence().cuts(size).filter(|(_, lefts)| !lefts.is_empty());
    let mut within_a_move = legal.map(|(take, _)| size - take);
    let target = if loses(&size) { None } else { within_a_move.find(loses) };
    let sizes = match target.unwrap_or(size) {
        nearest if named.is_empty() => nearest.into(),
        _ if size <= MOST_LOOKED_AT && losing.next().is_none() => Message::one_of(named),
        _ => msg!("heaps-and-so-on", sizes = Message::joined(named, ", ")),
    };
    match target {
        Some(target) => msg!("heaps-why-leave", sizes, target),
        None => msg!("heaps-why-cannot-leave", sizes, size),
    }
}
