//! Grundy values of octal games and of Grundy's game.
//!
//! A heap of n stones has about n/2 splits, so reading them all would take quadratic time. To
//! *mark* a split is to add its nim-sum to a set (`marks.rs`). The mex is found in three steps:
//!
//! 1. Mark every split with a rare side. That decides which common values are options. `sparse.rs`
//!    explains rare and common.
//! 2. Mark a *sample*, the splits with the smallest left sides. That finds most of the rare values
//!    below the mex.
//! 3. Go through the values that are still missing, smallest first, and search the other splits for
//!    each rare one (`scan.rs`). The first value that is not found is the mex.

use super::marks::{BATCH, Marks, RareHeap};
use super::scan::STRIDE;
use super::sparse::SparseSpace;
use super::splits::Splits;
use super::values::{Mex, StoredValue};
use super::vectors::Vectors;
use crate::rules::OctalCode;

/// The sample grows while heaps need more searches than this on average, and otherwise shrinks. A
/// larger sample saves searches, but marking a split costs as much as searching several.
const SEARCHES_PER_HEAP: usize = 8;
const HEAPS_PER_ADJUSTMENT: usize = 32;
const STEPS_PER_HEAP: u64 = 40;
const STEPS_PER_WORD: u64 = 8;
const STEPS_PER_SEARCH: u64 = 15;
const BYTES_SEARCHED_PER_STEP: usize = 48;
/// The memory for each possible value: its byte in `Marks`, and its counts in `SparseSpace`.
const BYTES_PER_VALUE: usize = 33;

#[derive(Clone)]
pub struct Splitting {
    /// The takes that may remove a whole heap.
    emptying: Vec<usize>,
    /// The takes that may leave one heap.
    shortening: Vec<usize>,
    /// The takes that may leave two heaps.
    splitting: Vec<usize>,
    /// Whether the two sides of a split must differ.
    unequal: bool,
    /// A ring buffer of the splits of the latest numbers of stones. Taking t from a heap of n
    /// leaves n - t to split, so each slot is used once for every splitting take.
    recent: Vec<Splits>,
    space: SparseSpace,
    marks: Marks,
    /// A bit set of the current heap's option values that are known without a search. It has room
    /// for every value so far, and so for their nim-sums.
    options: Vec<u64>,
    /// How many splits of each heap to mark before searching.
    sample: usize,
    /// The searches since `sample` was last adjusted. A very short one counts as several.
    searches: usize,
    vectors: Vectors,
}

impl Splitting {
    pub fn octal(code: &OctalCode, vectors: Vectors) -> Self {
        let takes = |kind: u8| {
            let allowed = code.takes().filter(|(_, digit)| digit & kind != 0);
            allowed.map(|(take, _)| take as usize).collect()
        };
        Self {
            emptying: takes(OctalCode::WHOLE),
            shortening: takes(OctalCode::SHORTEN),
            ..Self::new(takes(OctalCode::SPLIT), vectors)
        }
    }

    pub fn unequal(vectors: Vectors) -> Self {
        Self { unequal: true, ..Self::new(vec![0], vectors) }
    }

    fn new(splitting: Vec<usize>, vectors: Vectors) -> Self {
        let ring = splitting.last().map_or(0, |take| (take + 1).next_power_of_two());
        Self {
            emptying: Vec::new(),
            shortening: Vec::new(),
            unequal: false,
            recent: vec![Splits::default(); ring],
            space: SparseSpace::new(&splitting),
            splitting,
            marks: Marks::default(),
            options: Vec::new(),
            sample: BATCH,
            searches: 0,
            vectors,
        }
    }

    /// A lower bound on the steps for each further heap, unless a better mask is found.
    pub fn min_steps(&self) -> u64 {
        STEPS_PER_HEAP + self.space.rare_count() as u64 / 2
    }

    #[cfg(test)]
    pub fn rare_count(&self) -> usize {
        self.space.rare_count()
    }

    fn bytes_per_word(&self) -> usize {
        self.recent.len() * 2 * size_of::<u64>() + 64 * BYTES_PER_VALUE
    }

    pub fn base_bytes(&self) -> usize {
        let takes = self.emptying.len() + self.shortening.len() + self.splitting.len();
        self.bytes_per_word() + size_of_val(&*self.recent) + takes * size_of::<usize>()
    }

    pub fn bytes(&self) -> usize {
        self.options.len() * self.bytes_per_word() + self.space.rare_count() * size_of::<RareHeap>()
    }

    /// The Grundy value of the heap of `values.len()` stones. Call it for every heap in order.
    pub fn mex<V: StoredValue>(&mut self, values: &[V]) -> Mex {
        self.vectors.run(
            #[inline(always)]
            || self.find_mex(values),
        )
    }

    #[inline(always)]
    fn find_mex<V: StoredValue>(&mut self, values: &[V]) -> Mex {
        let largest = values.last().map_or(0, |last| last.index());
        if largest >= 64 * self.options.len() {
            let limit = (largest + 1).next_power_of_two().max(64);
            self.options.resize(limit / 64, 0);
            self.space.reserve(limit);
        }
        let mut steps = STEPS_PER_HEAP + self.mark_splits(values) + self.collect_options(values);
        for word in 0..self.options.len() {
            let mut missing = !self.options[word];
            while missing != 0 {
                let value = 64 * word as u32 + missing.trailing_zeros();
                if !self.search(values, value, &mut steps) {
                    return Mex { value, steps };
                }
                missing &= missing - 1;
            }
        }
        Mex { value: 64 * self.options.len() as u32, steps }
    }

    /// For each take that fits `heap`, the index in the ring buffer of the stones that it leaves.
    fn slots(takes: &[usize], heap: usize, ring: usize) -> impl Iterator<Item = usize> {
        takes.iter().map_while(move |&take| Some(heap.checked_sub(take)? & (ring - 1)))
    }

    /// Marks the sample and the rare splits of `values.len()` stones, in their slot of the ring
    /// buffer. Returns the steps used.
    #[inline(always)]
    fn mark_splits<V: StoredValue>(&mut self, values: &[V]) -> u64 {
        let stones = values.len();
        if self.splitting.is_empty() || stones < 2 {
            return 0;
        }
        if stones.is_multiple_of(HEAPS_PER_ADJUSTMENT) {
            self.adjust_sample();
        }
        let upkeep = self.space.add(values);
        let half = (stones - usize::from(self.unequal)) / 2;
        let slot = stones & (self.recent.len() - 1);
        let marking =
            self.recent[slot].mark_splits(values, half, self.sample, &self.space, &mut self.marks);
        upkeep + marking + STEPS_PER_WORD * self.options.len() as u64
    }

    fn adjust_sample(&mut self) {
        let change = (self.sample / 8).next_multiple_of(BATCH);
        if std::mem::take(&mut self.searches) > SEARCHES_PER_HEAP * HEAPS_PER_ADJUSTMENT {
            self.sample += change;
        } else if self.sample > change {
            self.sample -= change;
        }
        self.space.skip_to(self.sample);
    }

    /// Fills `options` from the moves that do not split, and from the splits that are already
    /// known. Returns the steps used.
    #[inline(always)]
    fn collect_options<V: StoredValue>(&mut self, values: &[V]) -> u64 {
        let heap = values.len();
        self.options.fill(0);
        let shortened = self.shortening.iter().take_while(|&&take| take < heap);
        let emptied = self.emptying.last() >= Some(&heap) && self.emptying.contains(&heap);
        for rest in shortened.map(|take| heap - take).chain(emptied.then_some(0)) {
            let value = values[rest].index();
            self.options[value / 64] |= 1 << (value % 64);
        }
        for slot in Self::slots(&self.splitting, heap, self.recent.len()) {
            for (options, found) in self.options.iter_mut().zip(self.recent[slot].found()) {
                *options |= found;
            }
        }
        (self.shortening.len() + self.splitting.len() * (2 + self.options.len() / 2)) as u64
    }

    /// Whether some unmarked split gives the current heap an option of `value`.
    #[inline(always)]
    fn search<V: StoredValue>(&mut self, values: &[V], value: u32, steps: &mut u64) -> bool {
        for slot in Self::slots(&self.splitting, values.len(), self.recent.len()) {
            *steps += 1;
            let Some((found, read)) = self.recent[slot].search(values, value) else { continue };
            // A quick hit counts for more, since a slightly larger sample would have avoided that
            // search altogether.
            self.searches += if found && read <= STRIDE { SEARCHES_PER_HEAP } else { 1 };
            *steps += STEPS_PER_SEARCH + (read * size_of::<V>() / BYTES_SEARCHED_PER_STEP) as u64;
            if found {
                return true;
            }
        }
        false
    }
}
