//! Why a game on heaps is won or lost, as simply as is true.

use std::ops::Range;

use super::cuts::CutFinder;
use super::game::HeapGame;
use super::rules::Heaps;
use super::table::HeapTable;
use crate::i18n::{Message, msg};
use crate::theory::{MoveSink, Target};

/// How many sizes to leave are named, and how far up they are looked for.
const MOST_NAMED: usize = 6;
const MOST_LOOKED_AT: u64 = 10_000;

/// For normal play, if there is a simpler reason than the nim-sum.
pub(super) fn simplest<R: HeapGame>(table: &HeapTable, game: &Heaps<R>) -> Option<Message> {
    let pile = R::PILE;
    let live: Vec<_> = game.live_heaps().take(3).map(|heap| game.sizes[heap]).collect();
    let size = match live[..] {
        [size] => size,
        [one, other] if one == other => return Some(msg!("heaps-why-twins", pile, size = one)),
        _ => return None,
    };
    let rule = game.rule.recurrence();
    if !rule.splits() {
        return Some(sizes_to_leave(table, Target::Value(0), size));
    }
    let halves = rule.cuts(size).find_map(|(take, lefts)| {
        let half = (size - take) / 2;
        (half > 0 && 2 * half + take == size && lefts.contains(&half)).then_some(half)
    });
    Some(match halves {
        Some(half) => msg!("heaps-why-halves", pile, half),
        None => msg!("heaps-why-value", pile, size, value = table.of_heap(size).value),
    })
}

/// For one heap that never becomes two, with either ending. It loses when it meets `lost`.
pub(super) fn sizes_to_leave(table: &HeapTable, lost: Target, size: u64) -> Message {
    if let HeapTable::Range(range) = table
        && size > MOST_LOOKED_AT
    {
        let (period, Range { start: first, end }) =
            (range.period(), range.remainders(lost.nim_heap()));
        let remainders = if range.least == 1 {
            first.into()
        } else {
            msg!("heaps-from-to", first, last = end - 1)
        };
        return msg!("heaps-why-remainders", period, remainders, size, own = size % period);
    }
    let mut losing =
        (0..=size.min(MOST_LOOKED_AT)).filter(|&left| lost.is_met_by(table.of_heap(left)));
    let named: Vec<_> = losing.by_ref().take(MOST_NAMED).collect();
    let win = MoveSink::first(|sink| CutFinder::new(table).find(size, lost, sink));
    let target = win.map(|cut| size - cut.take);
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
