//! Lower bounds on what a search of some heaps visits, with the piles and moves of each position.

use std::ops::RangeInclusive;

use super::min_positions::largest_first;
use crate::rules::OctalCode;
use crate::theory::{Recurrence, Tally};

/// The counts stop at these limits. Beyond them `min_positions` refuses the search anyway.
const MAX_HEAPS: usize = 32;
const MAX_SIZE: u64 = 2000;
const MAX_STONES_SPLIT: u64 = 400;
/// The largest size that is tried as the limit of the small pieces in [`with_small_pieces`].
const MAX_SMALL_PIECE: u64 = 24;

/// The positions in which each heap has shrunk to one of `sizes` or is gone, ignoring their order.
/// `moves` gives the moves of a size.
pub fn shrunk_heaps(
    heaps: &[u64],
    sizes: RangeInclusive<u64>,
    moves: impl Fn(u64) -> f64,
) -> Tally {
    let heaps = largest_first(heaps.iter().copied(), MAX_HEAPS);
    by_heaps_left(&heaps, sizes, moves).into_iter().fold(Tally::default(), |all, some| all + some)
}

/// The same, by how many heaps are not gone. `heaps` is in falling order.
fn by_heaps_left(
    heaps: &[u64],
    sizes: RangeInclusive<u64>,
    moves: impl Fn(u64) -> f64,
) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); heaps.len() + 1];
    tallies[0] = Tally::ONE;
    let largest = heaps.first().map_or(0, |&largest| largest.min(MAX_SIZE)).min(*sizes.end());
    for size in (*sizes.start()..=largest).rev() {
        let large_enough = heaps.partition_point(|&heap| heap >= size);
        add_size(&mut tallies[..=large_enough], 1, moves(size));
    }
    tallies
}

/// Adds the positions that have one or more piles of a new size, to tallies that are indexed by how
/// much room their positions take. Such a pile takes `room`.
fn add_size(tallies: &mut [Tally], room: usize, moves: f64) {
    let mut added = vec![Tally::default(); tallies.len()];
    for used in room..tallies.len() {
        added[used] = tallies[used - room].with_pile(moves) + added[used - room].with_pile(0.0);
    }
    tallies.iter_mut().zip(added).for_each(|(tally, added)| *tally = *tally + added);
}

pub(super) fn min_search(rule: &Recurrence, heaps: &[u64]) -> Option<Tally> {
    let least_take =
        |code: &OctalCode, kind| code.takes().find(|(_, digit)| digit & kind != 0).map(|it| it.0);
    // A heap that is shortened by `take` again and again goes through these multiples of it. It
    // keeps its remainder, so a multiple stands for any size up to the next.
    let multiples = |take: u64| Vec::from_iter(heaps.iter().map(|heap| heap / take));
    match rule {
        Recurrence::Amounts(amounts) => {
            let take = amounts.members().next()?;
            Some(shrunk_heaps(&multiples(take), 1..=u64::MAX, |times| {
                amounts.count_to(times * take) as f64
            }))
        }
        Recurrence::Code(code) => {
            let [take, gap] =
                [OctalCode::SHORTEN, OctalCode::SPLIT].map(|kind| least_take(code, kind));
            // Taking a whole heap is the one kind of move that a larger heap may lack.
            let moves = |size: u64| {
                let cuts = code.lefts(size).filter(|&(take, _)| take < size);
                cuts.map(|(_, lefts)| lefts.end.saturating_sub(lefts.start) as f64).sum::<f64>()
            };
            let unsplit = take.map(|take| {
                shrunk_heaps(&multiples(take), 2..=u64::MAX, |times| moves(times * take))
            });
            let Some(gap) = gap else { return unsplit };
            let dead = Vec::from_iter((1..gap + 2).filter(|&size| !rule.has_cut(size)));
            let Some(spare) = stones_to_spare(dead.iter().map(|size| size + gap).chain(take))
            else {
                return unsplit;
            };
            let heaps =
                largest_first(heaps.iter().map(|heap| heap.saturating_sub(spare)), MAX_HEAPS);
            let least = dead.last().map_or(1, |largest| largest + 1);
            let limits = least..=MAX_SMALL_PIECE.min(heaps[0]);
            let split = limits.map(|most| with_small_pieces(&heaps, least..=most, gap, moves));
            split.chain(unsplit).max_by(|a, b| a.steps().total_cmp(&b.steps()))
        }
        Recurrence::Condition(_) | Recurrence::UnequalSplit => None,
    }
}

/// How many stones a heap must have to spare for any number of them to be removable, in `amounts`
/// that are taken from an end or cut off as a piece without a move. `None` if no few are enough.
fn stones_to_spare(amounts: impl Iterator<Item = u64>) -> Option<u64> {
    // Bit `n` says that `n` stones can be removed. Once the upper half is full, all that follow are.
    let mut removable = 1u128;
    for amount in amounts.filter(|&amount| amount < 64) {
        (0..u128::BITS).for_each(|_| removable |= removable << amount);
    }
    let unbroken = removable.leading_ones();
    (unbroken >= 64).then_some(u64::from(u128::BITS - unbroken))
}

/// The positions in which the largest heaps have only shrunk, and the others are cut into pieces of
/// the `small` sizes with `gap` stones between them. Any stones that are left over must be removable.
///
/// Cutting pieces off a heap until the next does not fit wastes less than the largest piece, and
/// the heap that is cut last wastes nothing. So any pieces can be had whose total is within the
/// heaps less that waste.
fn with_small_pieces(
    heaps: &[u64],
    small: RangeInclusive<u64>,
    gap: u64,
    moves: impl Fn(u64) -> f64,
) -> Tally {
    let room_in = |heaps: &[u64]| {
        let Some((last, others)) = heaps.split_first() else { return 0 };
        let rooms = others.iter().map(|heap| (heap + 1).saturating_sub(*small.end()));
        rooms.fold(last + gap, u64::saturating_add).min(MAX_STONES_SPLIT) as usize
    };
    let mut pieces = vec![Tally::default(); room_in(heaps) + 1];
    pieces[0] = Tally::ONE;
    small.clone().for_each(|size| add_size(&mut pieces, (size + gap) as usize, moves(size)));
    (1..pieces.len()).for_each(|room| pieces[room] = pieces[room] + pieces[room - 1]);
    let shrunk = by_heaps_left(heaps, small.end() + 1..=MAX_STONES_SPLIT, &moves).into_iter();
    let both =
        shrunk.enumerate().map(|(used, large)| large.beside(pieces[room_in(&heaps[used..])]));
    both.fold(Tally::default(), |all, some| all + some)
}
