//! Finds the cuts of a heap that leave a wanted value.

use std::iter;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::rules::HeapCut;
use super::table::{HeapTable, entry};
use crate::rules::Cut;
use crate::theory::{Entries, MoveSink, Sequence, TameValue, Target};

/// Fewer splits than this are counted sooner than their count is looked up.
const MANY_SPLITS: u64 = 100;

/// For one look through a position, in which heaps of one size have one goal.
pub(super) struct CutFinder<'a> {
    table: &'a HeapTable,
    /// How many splits meet the goal, by the size and the take.
    counted: FxHashMap<(u64, u64), u64>,
}

impl<'a> CutFinder<'a> {
    pub fn new(table: &'a HeapTable) -> Self {
        Self { table, counted: FxHashMap::default() }
    }

    /// Each goal comes with the index of its heap.
    pub fn find_in_each(
        mut self,
        sizes: &[u64],
        goals: impl Iterator<Item = (usize, Target)>,
        sink: &mut MoveSink<HeapCut>,
    ) {
        // Splitting leaves many small heaps alike. These are the sizes, as bits, with no such cut.
        let mut in_vain = 0u64;
        for (heap, goal) in goals {
            let bit = if sizes[heap] < u64::BITS.into() { 1 << sizes[heap] } else { 0 };
            if in_vain & bit != 0 {
                continue;
            }
            let before = sink.count();
            sink.convert(|cut| HeapCut { heap, cut }, |sink| self.find(sizes[heap], goal, sink));
            if sink.has_enough() {
                return;
            }
            in_vain |= if sink.count() == before { bit } else { 0 };
        }
    }

    pub fn find(&mut self, size: u64, goal: Target, sink: &mut MoveSink<Cut>) {
        let wanted = goal.nim_heap();
        match self.table {
            HeapTable::Range(range) => range.takes_to(size, wanted).for_each(|takes| {
                let count = takes.end - takes.start;
                sink.push_all(takes.map(|take| Cut { take, left: 0 }), count.into());
            }),
            // No two values have a nim-sum that high.
            HeapTable::Sequence(sequence)
                if wanted >= (sequence.largest_value() + 2).next_power_of_two() => {}
            HeapTable::Sequence(sequence) if sequence.entries() == Entries::Worths => {
                let fits =
                    |a, b| goal.is_met_by(TameValue::unpacked(a).plus(TameValue::unpacked(b)));
                self.find_fitting(sequence, size, fits, sink);
            }
            HeapTable::Sequence(sequence) => {
                self.find_fitting(sequence, size, |a, b| a ^ b == wanted as u32, sink);
            }
        }
    }

    /// `fits` is given the entries of the two sides.
    fn find_fitting(
        &mut self,
        sequence: &Sequence,
        size: u64,
        fits: impl Fn(u32, u32) -> bool + Copy,
        sink: &mut MoveSink<Cut>,
    ) {
        for (take, lefts) in sequence.recurrence().cuts(size) {
            let stones = size - take;
            // An empty left side is no heap, and an empty heap is not worth 0 in misère play.
            if lefts.contains(&0) && fits(0, entry(sequence, stones)) {
                sink.push(Cut { take, left: 0 });
            }
            let splits = lefts.start.max(1)..lefts.end;
            if sink.has_enough() {
                return;
            } else if splits.is_empty() {
                continue;
            }
            let count_them = || sequence.count_splits(stones, splits.clone(), fits);
            let count = match splits.end {
                ..MANY_SPLITS => count_them(),
                _ => *self.counted.entry((size, take)).or_insert_with(count_them),
            };
            let wins = |&left: &u64| fits(entry(sequence, left), entry(sequence, stones - left));
            let lefts = winning_lefts(splits, self.table.repeating(), wins);
            sink.push_all(lefts.map(|left| Cut { take, left }), count.into());
        }
    }
}

/// It runs on past the last of the `splits`, so the caller must know how many there are.
fn winning_lefts(
    splits: Range<u64>,
    repeating: Range<u64>,
    wins: impl Fn(&u64) -> bool + Copy,
) -> impl Iterator<Item = u64> {
    let (first, period) = (splits.start..repeating.end, repeating.end - repeating.start);
    let later =
        iter::once_with(move || Vec::from_iter(repeating.filter(wins))).flat_map(move |once| {
            (1..).flat_map(move |turn| {
                once.clone().into_iter().map(move |left| left + turn * period)
            })
        });
    first.filter(wins).chain(later)
}
