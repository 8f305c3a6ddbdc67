//! What splitting some number of stones in two can leave, found out only as far as is needed.

use std::ops::Range;

use super::scan::{Marks, Pairs, Vectors};
use super::sparse::SparseSpace;
use super::values::Value;

/// What is known about 64 values, a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Knowledge {
    /// Some split leaves the value.
    pub found: u64,
    /// The splits that have not been read may leave the value.
    pub open: u64,
}

#[derive(Clone, Default)]
pub struct Splits {
    stones: usize,
    /// The smaller sides of the splits that have not been marked.
    unread: Range<usize>,
    /// No split leaves a value past the end.
    pub knowledge: Vec<Knowledge>,
}

/// The other sides of the splits of `stones` that have these on the left.
fn rights(stones: usize, lefts: &Range<usize>) -> Range<usize> {
    stones + 1 - lefts.end..stones + 1 - lefts.start
}

fn pairs<V>(values: &[V], stones: usize, lefts: Range<usize>) -> Pairs<'_, V> {
    Pairs { falling: &values[rights(stones, &lefts)], rising: &values[lefts] }
}

impl Splits {
    /// Starts afresh on the stones of the heap after `values`, whose smaller side may hold up to
    /// `half`. Marks `sample` of the splits and all with a rare side, and gives the steps it took.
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
        marks.mark(pairs(values, stones, 1..sample + 1));
        let mut steps = sample / 2;
        for sides in [self.unread.clone(), rights(stones, &self.unread)] {
            let rare = space.rare_among(sides);
            marks.mark_sides(values, rare);
            steps += rare.len() * 3 / 4;
        }
        let unsure = if self.unread.is_empty() { 0 } else { u64::MAX };
        self.knowledge.clear();
        for (word, common) in space.common(stones).iter().enumerate() {
            self.knowledge.push(Knowledge { found: marks.take(word), open: unsure & !common });
        }
        steps as u64
    }

    /// Searches the unread splits for a value that is open, and remembers the answer.
    /// Gives it with the number of splits read.
    pub fn search<V: Value>(
        &mut self,
        values: &[V],
        value: u32,
        vectors: Vectors,
    ) -> Option<(bool, usize)> {
        let bit = 1 << (value % 64);
        let known = self.knowledge.get_mut(value as usize / 64)?;
        let wanted = V::exactly(value).filter(|_| known.open & bit != 0)?;
        let (found, read) = vectors.find(pairs(values, self.stones, self.unread.clone()), wanted);
        known.open &= !bit;
        known.found |= if found { bit } else { 0 };
        Some((found, read))
    }
}
