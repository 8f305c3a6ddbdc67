//! Finds the cuts of a heap that leave a wanted value.

use std::iter;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::heap_game::CutForm;
use super::rules::HeapCut;
use super::table::{HeapTable, entry};
use crate::rules::Cut;
use crate::theory::{Entries, MoveSink, Sequence, TameValue, Target};

/// With fewer splits than this, counting them again is quicker than caching the count.
const MANY_SPLITS: u64 = 100;

/// Finds the winning cuts of one position. It caches counts by the size of the heap, which is valid
/// because heaps of equal size have the same target.
pub(super) struct CutFinder<'a> {
    table: &'a HeapTable,
    form: CutForm,
    /// How many splits meet the target, by the size of the heap and the take.
    counted: FxHashMap<(u64, u64), u64>,
}

impl<'a> CutFinder<'a> {
    pub fn new(table: &'a HeapTable, form: CutForm) -> Self {
        Self { table, form, counted: FxHashMap::default() }
    }

    /// Pushes the cuts that meet the `targets`, each of which comes with the index of its heap.
    pub fn find_in_each(
        mut self,
        sizes: &[u64],
        targets: impl Iterator<Item = (usize, Target)>,
        sink: &mut MoveSink,
    ) {
        // Splitting leaves many small heaps of equal size. This has a bit for each size below 64
        // that has turned out to have no winning cut, so that its other heaps can be skipped.
        let mut fruitless = 0u64;
        for (heap, target) in targets {
            let bit = if sizes[heap] < u64::BITS.into() { 1 << sizes[heap] } else { 0 };
            if fruitless & bit != 0 {
                continue;
            }
            let before = sink.count();
            self.find_in_heap(heap, sizes[heap], target, sink);
            if sink.has_enough() {
                return;
            }
            fruitless |= if sink.count() == before { bit } else { 0 };
        }
    }

    /// Pushes the cuts that meet `target` in the heap with this index and size.
    pub fn find_in_heap(&mut self, heap: usize, size: u64, target: Target, sink: &mut MoveSink) {
        let form = self.form;
        sink.map(|cut| HeapCut { heap, cut }.encode(form), |sink| self.find(size, target, sink));
    }

    fn find(&mut self, size: u64, target: Target, sink: &mut MoveSink<Cut>) {
        let wanted = target.nim_heap();
        match self.table {
            HeapTable::Range(range) => range.takes_to(size, wanted).for_each(|takes| {
                let count = takes.end - takes.start;
                sink.push_counted(takes.map(|take| Cut { take, left: 0 }), count.into());
            }),
            // No two values in the table have a nim-sum that high, so there is no such cut.
            HeapTable::Sequence(sequence)
                if wanted >= (sequence.largest_value() + 2).next_power_of_two() => {}
            HeapTable::Sequence(sequence) if sequence.entries() == Entries::TameValues => {
                let fits =
                    |a, b| target.is_met_by(TameValue::unpacked(a).plus(TameValue::unpacked(b)));
                self.find_fitting(sequence, size, fits, sink);
            }
            HeapTable::Sequence(sequence) => {
                self.find_fitting(sequence, size, |a, b| a ^ b == wanted as u32, sink);
            }
        }
    }

    /// Pushes the cuts for which `fits` holds. It is given the table's entries for the two sides.
    fn find_fitting(
        &mut self,
        sequence: &Sequence,
        size: u64,
        fits: impl Fn(u32, u32) -> bool + Copy,
        sink: &mut MoveSink<Cut>,
    ) {
        for (take, lefts) in sequence.recurrence().cuts(size) {
            let stones = size - take;
            // A cut at the end leaves one heap. Its empty side counts as 0, and is not looked up,
            // because in a table of misère outcomes the empty heap is a win.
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
            sink.push_counted(lefts.map(|left| Cut { take, left }), count.into());
        }
    }
}

/// The sizes of the left side for which a split wins, in rising order. Beyond the `repeating` range
/// they follow from the period. The iterator does not stop at the end of `splits`, so the caller
/// must know how many to take.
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
