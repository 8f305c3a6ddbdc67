//! The nim-sums that splitting a number of stones in two can give, computed lazily.

use std::ops::Range;

use super::marks::{Marks, SplitSelection};
use super::scan::{Pairs, find};
use super::sparse::SparseSpace;
use super::values::StoredValue;

/// What is known so far about the splits of one number of stones. Every heap that can leave that
/// many stones after a take shares it.
#[derive(Clone, Default)]
pub struct Splits {
    stones: usize,
    /// The sizes of the left side for the splits that are not in the sample.
    unread: Range<usize>,
    /// A bit set of the values that some split is known to have. No split has a value past its end.
    found: Vec<u64>,
    /// A bit set of the values for which `found` is final, so that a search would be pointless.
    settled: Vec<u64>,
}

/// The values of both sides of the splits of `stones` whose left side has a size in `lefts`.
fn pairs<V>(values: &[V], stones: usize, lefts: Range<usize>) -> Pairs<'_, V> {
    let rights = stones + 1 - lefts.end..stones + 1 - lefts.start;
    Pairs { rising: &values[lefts], falling: &values[rights] }
}

impl Splits {
    /// Resets this for splitting `values.len()` stones, with at most `half` on the left. Marks the
    /// values of the first `sample` splits and of every split with a rare side, which settles all
    /// the common values. Returns the steps used.
    #[inline(always)]
    pub fn mark_splits<V: StoredValue>(
        &mut self,
        values: &[V],
        half: usize,
        sample: usize,
        space: &SparseSpace,
        marks: &mut Marks,
    ) -> u64 {
        let (stones, sample) = (values.len(), sample.min(half));
        (self.stones, self.unread) = (stones, sample + 1..half + 1);
        let rare = if self.unread.is_empty() { &[] } else { space.rare_heaps() };
        let mut sides = [rare, &[]];
        // Grundy's game forbids the split into equal halves, so leave it out even if its side is
        // rare.
        if half < stones / 2
            && rare.last().is_some_and(|last| last.heap as usize > half)
            && let Ok(middle) = rare.binary_search_by_key(&(stones / 2), |side| side.heap as usize)
        {
            sides = [&rare[..middle], &rare[middle + 1..]];
        }
        let common = space.common(stones);
        self.found.resize(common.len(), 0);
        self.settled.resize(common.len(), 0);
        for (settled, &common) in self.settled.iter_mut().zip(common) {
            *settled = if self.unread.is_empty() { u64::MAX } else { common };
        }
        let pairs = pairs(values, stones, 1..sample + 1);
        marks.collect(SplitSelection { values, pairs, sides }, &mut self.found);
        (sample / 2 + rare.len() * 3 / 4) as u64
    }

    pub fn found(&self) -> &[u64] {
        &self.found
    }

    /// Searches the unread splits for `value`, and remembers the answer. Returns whether it was
    /// found and how many splits were read, or `None` if the value was already settled.
    #[inline(always)]
    pub fn search<V: StoredValue>(&mut self, values: &[V], value: u32) -> Option<(bool, usize)> {
        let (word, bit) = (value as usize / 64, 1 << (value % 64));
        let settled = self.settled.get_mut(word).filter(|settled| **settled & bit == 0)?;
        *settled |= bit;
        let unread = pairs(values, self.stones, self.unread.clone());
        let (found, read) = find(unread, V::narrow(value));
        self.found[word] |= if found { bit } else { 0 };
        Some((found, read))
    }
}
