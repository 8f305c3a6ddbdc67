//! What splitting some number of stones in two can leave, found out only as far as is needed.

use std::ops::Range;

use super::marks::{Chosen, Marks};
use super::scan::{Pairs, find};
use super::sparse::SparseSpace;
use super::values::Value;

#[derive(Clone, Default)]
pub struct Splits {
    stones: usize,
    /// The smaller sides of the splits that have not been marked.
    unread: Range<usize>,
    /// As bits, the values that some split leaves, and those for which the unread splits have
    /// no more to say. No split leaves a value past the end of these.
    found: Vec<u64>,
    settled: Vec<u64>,
}

fn pairs<V>(values: &[V], stones: usize, lefts: Range<usize>) -> Pairs<'_, V> {
    let rights = stones + 1 - lefts.end..stones + 1 - lefts.start;
    Pairs { rising: &values[lefts], falling: &values[rights] }
}

impl Splits {
    /// Starts afresh on the stones of the heap after `values`, whose smaller side may hold up to
    /// `half`. Marks `sample` of the splits and all with a rare side, and gives the steps it took.
    #[inline(always)]
    pub fn survey<V: Value>(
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
        // The split down the middle may not be allowed.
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
        marks.collect(Chosen { values, pairs, sides }, &mut self.found);
        (sample / 2 + rare.len() * 3 / 4) as u64
    }

    pub fn found(&self) -> &[u64] {
        &self.found
    }

    /// Searches the unread splits for a value, unless it is settled, and remembers the answer.
    /// Gives it with the number of splits read.
    #[inline(always)]
    pub fn search<V: Value>(&mut self, values: &[V], value: u32) -> Option<(bool, usize)> {
        let (word, bit) = (value as usize / 64, 1 << (value % 64));
        let settled = self.settled.get_mut(word).filter(|settled| **settled & bit == 0)?;
        *settled |= bit;
        let unread = pairs(values, self.stones, self.unread.clone());
        let (found, read) = find(unread, V::narrow(value));
        self.found[word] |= if found { bit } else { 0 };
        Some((found, read))
    }
}
