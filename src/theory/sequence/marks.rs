//! Collects the nim-sums of a selection of splits into a bit set.

use super::scan::Pairs;
use super::values::StoredValue;

/// How many consecutive splits are read at a time.
pub const BATCH: usize = 16;
/// How many splits with a rare side are read at a time.
const SCATTERED_BATCH: usize = 8;

/// Aligned so that no set straddles two cache lines.
#[repr(align(32))]
struct Sets([[u64; 4]; 256]);

/// For each value that fits in a byte, the bit set that contains only that value.
static SINGLETONS: Sets = {
    let (mut sets, mut value) = ([[0; 4]; 256], 0);
    while value < 256 {
        sets[value][value / 64] = 1 << (value % 64);
        value += 1;
    }
    Sets(sets)
};

/// A heap whose value is rare (see `sparse.rs`), to be used as one side of a split.
#[derive(Clone, Copy)]
pub struct RareHeap {
    pub heap: u32,
    pub value: u32,
}

/// The splits of `values.len()` stones that are to be marked: the consecutive ones in `pairs`, and
/// those that have a heap of `sides` as one side. `sides` is in two parts so that a heap in the
/// middle can be left out.
#[derive(Clone, Copy)]
pub struct SplitSelection<'a, V> {
    pub values: &'a [V],
    pub pairs: Pairs<'a, V>,
    pub sides: [&'a [RareHeap]; 2],
}

impl<V: StoredValue> SplitSelection<'_, V> {
    /// Calls `mark` with the nim-sum of each split. It computes a whole batch of sums before
    /// marking any, which is faster than alternating between the two.
    #[inline(always)]
    fn for_each_value(self, mut mark: impl FnMut(usize)) {
        let (rising, rising_rest) = self.pairs.rising.as_chunks::<BATCH>();
        let (falling_rest, falling) = self.pairs.falling.as_rchunks::<BATCH>();
        for (rising, falling) in rising.iter().zip(falling.iter().rev()) {
            for sum in std::array::from_fn::<V, BATCH, _>(|at| rising[at] ^ falling[BATCH - 1 - at])
            {
                mark(sum.index());
            }
        }
        for (&a, &b) in rising_rest.iter().zip(falling_rest.iter().rev()) {
            mark((a ^ b).index());
        }
        let values = self.values;
        let sum =
            |side: RareHeap| V::narrow(side.value) ^ values[values.len() - side.heap as usize];
        for sides in self.sides {
            let (batches, rest) = sides.as_chunks::<SCATTERED_BATCH>();
            for batch in batches {
                for sum in std::array::from_fn::<V, SCATTERED_BATCH, _>(|at| sum(batch[at])) {
                    mark(sum.index());
                }
            }
            for &side in rest {
                mark(sum(side).index());
            }
        }
    }

    /// Collects the nim-sums into a bit set of up to four words, which can stay in registers.
    #[inline(always)]
    fn small_set<const WORDS: usize>(self) -> [u64; WORDS] {
        let mut set = [0; WORDS];
        self.for_each_value(|value| {
            for (word, bit) in set.iter_mut().zip(SINGLETONS.0[value % 256]) {
                *word |= bit;
            }
        });
        set
    }
}

/// Scratch space for sets of more than 256 values. It has a byte for each value, since storing a
/// byte is cheaper than setting a bit in memory. It is all zeros between uses.
#[derive(Clone, Default)]
pub struct Marks(Vec<u8>);

impl Marks {
    /// Overwrites `found` with the bit set of the nim-sums of `splits`. It must have room for them.
    #[inline(always)]
    pub fn collect<V: StoredValue>(&mut self, splits: SplitSelection<V>, found: &mut [u64]) {
        match found.len() {
            1 => found.copy_from_slice(&splits.small_set::<1>()),
            2 => found.copy_from_slice(&splits.small_set::<2>()),
            4 => found.copy_from_slice(&splits.small_set::<4>()),
            words => {
                // With a byte for every possible `V`, the compiler can drop the bounds checks.
                let count = V::COUNT.unwrap_or(64 * words);
                self.0.resize(count, 0);
                let places = &mut self.0[..count];
                splits.for_each_value(|value| places[value] = 1);
                for (word, marks) in found.iter_mut().zip(places.as_chunks_mut().0) {
                    *word = bits(std::mem::replace(marks, [0; 64]));
                }
            }
        }
    }
}

/// Packs 64 bytes, each 0 or 1, into the bits of a word.
fn bits(marks: [u8; 64]) -> u64 {
    // The product gathers the lowest bit of each of eight bytes in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    marks.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
        (bits << 8) | (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
    })
}
