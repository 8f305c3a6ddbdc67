//! Values of octal games and of Grundy's game.
//!
//! A sample of the splits shows most of the values below the mex, and the splits with a rare
//! side settle all the common ones. Each value still in doubt is then searched for on its own.

use super::marks::{BATCH, Marks, Side};
use super::scan::STRIDE;
use super::sparse::SparseSpace;
use super::splits::Splits;
use super::values::{Mex, Value};
use super::vectors::Vectors;
use crate::rules::OctalCode;

/// Marking a split costs as much as searching through several. So a larger sample pays while a
/// heap needs more searches than this, each of which it would shorten.
const SEARCHES_PER_HEAP: usize = 8;
const HEAPS_PER_ADJUSTMENT: usize = 32;
const STEPS_PER_HEAP: u64 = 40;
const STEPS_PER_WORD: u64 = 8;
const STEPS_PER_SEARCH: u64 = 15;
const BYTES_SEARCHED_PER_STEP: usize = 48;
/// For the marks, and for the tally that the mask is chosen from.
const BYTES_PER_VALUE: usize = 33;

#[derive(Clone)]
pub struct Splitting {
    /// The takes that may be the whole heap, that may leave one heap, and that may leave two.
    emptying: Vec<usize>,
    shortening: Vec<usize>,
    splitting: Vec<usize>,
    /// Whether the two sides of a split must differ.
    unequal: bool,
    /// The splits of the latest numbers of stones, in a ring: every splitting take reuses them.
    recent: Vec<Splits>,
    space: SparseSpace,
    marks: Marks,
    /// The values that moves without a search leave of the heap at hand, as bits. There is room
    /// for every value so far, and for their nim-sums.
    options: Vec<u64>,
    /// How many splits to mark before searching, and the searches since that was last adjusted.
    sample: usize,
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

    /// What each further heap costs at least, unless a better mask turns up.
    pub fn least_steps(&self) -> u64 {
        STEPS_PER_HEAP + self.space.rare_count() as u64 / 2
    }

    #[cfg(test)]
    pub fn rare_count(&self) -> usize {
        self.space.rare_count()
    }

    fn bytes_per_word(&self) -> usize {
        self.recent.len() * 2 * size_of::<u64>() + 64 * BYTES_PER_VALUE
    }

    pub fn least_bytes(&self) -> usize {
        let takes = self.emptying.len() + self.shortening.len() + self.splitting.len();
        self.bytes_per_word() + size_of_val(&*self.recent) + takes * size_of::<usize>()
    }

    pub fn bytes(&self) -> usize {
        self.options.len() * self.bytes_per_word() + self.space.rare_count() * size_of::<Side>()
    }

    /// The value of the heap after `values`. Must be asked for every heap in turn.
    pub fn mex<V: Value>(&mut self, values: &[V]) -> Mex {
        self.vectors.run(
            #[inline(always)]
            || self.find_mex(values),
        )
    }

    #[inline(always)]
    fn find_mex<V: Value>(&mut self, values: &[V]) -> Mex {
        let largest = values.last().map_or(0, |last| last.index());
        if largest >= 64 * self.options.len() {
            let limit = (largest + 1).next_power_of_two().max(64);
            self.options.resize(limit / 64, 0);
            self.space.fit(limit);
        }
        let mut steps = STEPS_PER_HEAP + self.survey(values) + self.gather(values);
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

    /// Where the splits of what each splitting take leaves of the heap are in the ring.
    fn slots(takes: &[usize], heap: usize, ring: usize) -> impl Iterator<Item = usize> {
        takes.iter().map_while(move |&take| Some(heap.checked_sub(take)? & (ring - 1)))
    }

    /// Takes a first look at the splits of all the heap's stones, and gives the steps it took.
    #[inline(always)]
    fn survey<V: Value>(&mut self, values: &[V]) -> u64 {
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
            self.recent[slot].survey(values, half, self.sample, &self.space, &mut self.marks);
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

    /// Fills `options`, and gives the steps that it took.
    #[inline(always)]
    fn gather<V: Value>(&mut self, values: &[V]) -> u64 {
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

    /// Whether some split that has not been marked leaves `value` of the heap.
    #[inline(always)]
    fn search<V: Value>(&mut self, values: &[V], value: u32, steps: &mut u64) -> bool {
        for slot in Self::slots(&self.splitting, values.len(), self.recent.len()) {
            *steps += 1;
            let Some((found, read)) = self.recent[slot].search(values, value) else { continue };
            // A slightly larger sample would have spared a quick search its whole cost.
            self.searches += if found && read <= STRIDE { SEARCHES_PER_HEAP } else { 1 };
            *steps += STEPS_PER_SEARCH + (read * size_of::<V>() / BYTES_SEARCHED_PER_STEP) as u64;
            if found {
                return true;
            }
        }
        false
    }
}
