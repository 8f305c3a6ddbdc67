//! The sparse space of a splitting game.
//!
//! A mask sorts values by the parity of their masked bits: odd ones are common and even ones are
//! rare. Two common values add up to a rare one, so only a split with a rare side can leave a
//! common value. Any mask gives right answers; one with few rare heaps gives them quickly.

use super::marks::Side;
use super::values::Value;

/// Marking one rare split takes as long as searching several, so there must be few to gain.
const HEAPS_PER_RARE_HEAP: usize = 16;
const FIRST_REVIEW: usize = 256;

/// A value with one more bit below it, for the parity of the heap: many games have a sparse
/// space only when odd and even heaps are told apart. Both parts add up as a nim-sum does.
fn key(value: usize, parity: usize) -> usize {
    (value << 1) | (parity & 1)
}

fn is_odd(bits: usize) -> bool {
    bits.count_ones() % 2 == 1
}

#[derive(Clone)]
pub struct SparseSpace {
    /// The parity that all splitting takes share. Without one, that of the heap is no help.
    take_parity: Option<usize>,
    /// How many heaps have each key.
    tally: Vec<i64>,
    /// `None` while no mask leaves few enough rare heaps.
    mask: Option<usize>,
    rare_heaps: Vec<Side>,
    /// How many of those a sample of the splits covers anyway.
    skipped: usize,
    /// For an even and an odd number of stones split, the values that need a rare side, as bits.
    common: [Vec<u64>; 2],
    next_review: usize,
}

impl SparseSpace {
    pub fn new(splitting_takes: &[usize]) -> Self {
        let first = splitting_takes.first().map(|take| take % 2);
        let shared = |&parity: &usize| splitting_takes.iter().all(|take| take % 2 == parity);
        Self {
            take_parity: first.filter(shared),
            tally: Vec::new(),
            mask: None,
            rare_heaps: Vec::new(),
            skipped: 0,
            common: Default::default(),
            next_review: FIRST_REVIEW,
        }
    }

    /// None count as rare while there is no mask.
    pub fn rare_count(&self) -> usize {
        self.rare_heaps.len()
    }

    /// Leaves the heaps up to `sample` out of [`Self::rare_heaps`].
    pub fn skip_to(&mut self, sample: usize) {
        let rare = &self.rare_heaps;
        self.skipped = rare.partition_point(|side| side.heap as usize <= sample);
    }

    /// In order.
    pub fn rare_heaps(&self) -> &[Side] {
        &self.rare_heaps[self.skipped..]
    }

    /// The values that a split of `stones` can leave only with a rare side, as bits.
    pub fn common(&self, stones: usize) -> &[u64] {
        &self.common[stones % 2]
    }

    /// Makes room for values below `limit`, a power of two.
    pub fn fit(&mut self, limit: usize) {
        self.tally.resize(2 * limit, 0);
        self.sort_values();
    }

    /// Takes in the last of `values`, and gives the steps that it took.
    pub fn add<V: Value>(&mut self, values: &[V]) -> u64 {
        let Some(heap @ 1..) = values.len().checked_sub(1) else { return 0 };
        let key = self.key_of(values, heap);
        self.tally[key] += 1;
        let side = |heap: usize| Side { heap: heap as u32, value: values[heap].into() };
        if self.is_rare(key) {
            self.rare_heaps.push(side(heap));
        }
        if heap < self.next_review {
            return 0;
        }
        self.next_review = heap + heap / 16;
        let mut steps = self.tally.len() * self.tally.len().ilog2() as usize;
        let mask = self.best_mask(heap);
        if mask != self.mask {
            self.mask = mask;
            let rare = (1..=heap).filter(|&heap| self.is_rare(self.key_of(values, heap)));
            self.rare_heaps = rare.map(side).collect();
            self.skipped = 0;
            self.sort_values();
            steps += 3 * heap;
        }
        steps as u64
    }

    /// The parity is that of the stones which a move splits, since the heap's own value is
    /// found among those splits.
    fn key_of<V: Value>(&self, values: &[V], heap: usize) -> usize {
        key(values[heap].index(), self.take_parity.map_or(0, |take| heap + take))
    }

    fn is_rare(&self, key: usize) -> bool {
        self.mask.is_some_and(|mask| !is_odd(key & mask))
    }

    fn sort_values(&mut self) {
        let (mask, limit) = (self.mask.unwrap_or(0), self.tally.len() / 2);
        for (parity, common) in self.common.iter_mut().enumerate() {
            *common = vec![0; limit / 64];
            let parity = self.take_parity.map_or(0, |_| parity);
            for value in (0..limit).filter(|&value| is_odd(key(value, parity) & mask)) {
                common[value / 64] |= 1 << (value % 64);
            }
        }
    }

    /// The Walsh-Hadamard transform gives rare minus common heaps for all masks at once.
    fn best_mask(&self, heaps: usize) -> Option<usize> {
        let mut excess = self.tally.clone();
        for bit in 0..excess.len().ilog2() {
            for block in excess.chunks_exact_mut(2 << bit) {
                let (without, with) = block.split_at_mut(1 << bit);
                for (a, b) in without.iter_mut().zip(with) {
                    (*a, *b) = (*a + *b, *a - *b);
                }
            }
        }
        let (mask, excess) = excess.into_iter().enumerate().min_by_key(|&(_, excess)| excess)?;
        let rare = (heaps as i64 + excess) as usize / 2;
        (rare <= heaps / HEAPS_PER_RARE_HEAP).then_some(mask)
    }
}
