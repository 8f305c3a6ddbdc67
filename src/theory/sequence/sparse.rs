//! The sparse space of a splitting game, which rules out most splits without reading them.
//!
//! Given a bit mask, call a value *common* if it has an odd number of the mask's bits, and *rare*
//! otherwise. The nim-sum of two common values is rare, so a split can have a common value only if
//! one of its sides is rare. In many games, some mask makes very few heaps rare. Reading just the
//! splits with such a side then finds every common value among the options.
//!
//! The mask affects only the speed: any mask gives the right values.

use super::marks::RareHeap;
use super::values::StoredValue;

/// A mask is used only if at most one heap in this many is rare. Marking a split with a rare side
/// costs as much as searching several splits, so more rare heaps would not pay.
const HEAPS_PER_RARE_HEAP: usize = 16;
/// The heap at which a mask is first chosen.
const FIRST_MASK_CHOICE: usize = 256;

/// What the mask is applied to: a value, with the parity of the heap as an extra lowest bit. Many
/// games have a sparse space only when odd and even heaps are told apart. Parities add by XOR as
/// values do, so the argument above holds for keys too.
fn key(value: usize, parity: usize) -> usize {
    (value << 1) | (parity & 1)
}

fn is_odd(bits: usize) -> bool {
    bits.count_ones() % 2 == 1
}

#[derive(Clone)]
pub struct SparseSpace {
    /// The parity of the takes that may split a heap, if they all have the same one. Otherwise the
    /// parity of a heap says nothing about its splits, and is left out of the keys.
    take_parity: Option<usize>,
    /// How many heaps have each key.
    key_counts: Vec<i64>,
    /// `None` while no mask leaves few enough rare heaps.
    mask: Option<usize>,
    rare_heaps: Vec<RareHeap>,
    /// How many of `rare_heaps` are small enough that the sample already includes their splits.
    skipped: usize,
    /// Bit sets of the values that a split can have only if one side is rare. There is one for
    /// splitting an even number of stones, and one for an odd number.
    common: [Vec<u64>; 2],
    /// The heap at which the mask is chosen again.
    next_mask_choice: usize,
}

impl SparseSpace {
    pub fn new(splitting_takes: &[usize]) -> Self {
        let first = splitting_takes.first().map(|take| take % 2);
        let shared = |&parity: &usize| splitting_takes.iter().all(|take| take % 2 == parity);
        Self {
            take_parity: first.filter(shared),
            key_counts: Vec::new(),
            mask: None,
            rare_heaps: Vec::new(),
            skipped: 0,
            common: Default::default(),
            next_mask_choice: FIRST_MASK_CHOICE,
        }
    }

    /// The number of rare heaps so far, which is 0 while there is no mask.
    pub fn rare_count(&self) -> usize {
        self.rare_heaps.len()
    }

    /// Leaves the heaps up to `sample` out of [`Self::rare_heaps`].
    pub fn skip_to(&mut self, sample: usize) {
        let rare = &self.rare_heaps;
        self.skipped = rare.partition_point(|side| side.heap as usize <= sample);
    }

    /// The rare heaps that the sample does not cover, smallest first.
    pub fn rare_heaps(&self) -> &[RareHeap] {
        &self.rare_heaps[self.skipped..]
    }

    /// The bit set of the values that a split of `stones` can have only if one side is rare.
    pub fn common(&self, stones: usize) -> &[u64] {
        &self.common[stones % 2]
    }

    /// Makes room for values below `limit`, a power of two.
    pub fn reserve(&mut self, limit: usize) {
        self.key_counts.resize(2 * limit, 0);
        self.classify_values();
    }

    /// Records the last heap of `values`, and chooses the mask again if that is due. Returns the
    /// steps used.
    pub fn add<V: StoredValue>(&mut self, values: &[V]) -> u64 {
        let Some(heap @ 1..) = values.len().checked_sub(1) else { return 0 };
        let key = self.key_of(values, heap);
        self.key_counts[key] += 1;
        let side = |heap: usize| RareHeap { heap: heap as u32, value: values[heap].into() };
        if self.is_rare(key) {
            self.rare_heaps.push(side(heap));
        }
        if heap < self.next_mask_choice {
            return 0;
        }
        self.next_mask_choice = heap + heap / 16;
        let mut steps = self.key_counts.len() * self.key_counts.len().ilog2() as usize;
        let mask = self.best_mask(heap);
        if mask != self.mask {
            self.mask = mask;
            let rare = (1..=heap).filter(|&heap| self.is_rare(self.key_of(values, heap)));
            self.rare_heaps = rare.map(side).collect();
            self.skipped = 0;
            self.classify_values();
            steps += 3 * heap;
        }
        steps as u64
    }

    /// The key of a heap. It uses the parity of the stones that are left to split after a take, and
    /// not that of the heap, because the heap's value is the mex over those splits.
    fn key_of<V: StoredValue>(&self, values: &[V], heap: usize) -> usize {
        key(values[heap].index(), self.take_parity.map_or(0, |take| heap + take))
    }

    fn is_rare(&self, key: usize) -> bool {
        self.mask.is_some_and(|mask| !is_odd(key & mask))
    }

    /// Rebuilds `common` for the current mask.
    fn classify_values(&mut self) {
        let (mask, limit) = (self.mask.unwrap_or(0), self.key_counts.len() / 2);
        for (parity, common) in self.common.iter_mut().enumerate() {
            *common = vec![0; limit / 64];
            let parity = self.take_parity.map_or(0, |_| parity);
            for value in (0..limit).filter(|&value| is_odd(key(value, parity) & mask)) {
                common[value / 64] |= 1 << (value % 64);
            }
        }
    }

    /// The mask with the fewest rare heaps, or `None` if even that has too many. The Walsh-Hadamard
    /// transform of the key counts gives, for every mask at once, the number of rare heaps minus
    /// the number of common ones.
    fn best_mask(&self, heaps: usize) -> Option<usize> {
        let mut excess = self.key_counts.clone();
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
