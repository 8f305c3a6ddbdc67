//! The inner loops over splits. They are plain Rust, shaped for the compiler to vectorise.

use super::values::Value;

/// Splits compared between two looks at the result. It is the same for all vectors, so that the
/// work counted is too.
const STRIDE: usize = 128;

/// Splits read before any of them is marked: neighbours, and those with scattered sides.
pub const BATCH: usize = 16;
const SCATTERED_BATCH: usize = 8;

/// One side of a split.
#[derive(Clone, Copy)]
pub struct Side {
    pub heap: u32,
    pub value: u32,
}

/// Splits of one heap: the first of `rising` goes with the last of `falling`, and so on inwards.
#[derive(Clone, Copy)]
pub struct Pairs<'a, V> {
    pub rising: &'a [V],
    pub falling: &'a [V],
}

/// The vector instructions to use. A value is proof that the processor has them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Vectors {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Vectors {
    /// What every processor of the target has, such as SSE2 or NEON.
    #[cfg(test)]
    pub const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    pub fn widest() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: is_x86_feature_detected!("avx2"),
        }
    }

    /// Whether some pair's nim-sum is `wanted`, and how many pairs were read to tell.
    pub fn find<V: Value>(self, pairs: Pairs<V>, wanted: V) -> (bool, usize) {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: the function is safe code and only needs AVX2. The field is private, and
            // true only where `widest` has detected AVX2.
            return unsafe { find_with_avx2(pairs, wanted) };
        }
        find(pairs, wanted)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn find_with_avx2<V: Value>(pairs: Pairs<V>, wanted: V) -> (bool, usize) {
    find(pairs, wanted)
}

// Always inlined, so that it is compiled with its caller's instructions.
#[inline(always)]
fn find<V: Value>(pairs: Pairs<V>, wanted: V) -> (bool, usize) {
    let (rising, rising_rest) = pairs.rising.as_chunks::<STRIDE>();
    let (falling_rest, falling) = pairs.falling.as_rchunks::<STRIDE>();
    for (index, (rising, falling)) in rising.iter().zip(falling.iter().rev()).enumerate() {
        if has(rising, falling, wanted) {
            return (true, (index + 1) * STRIDE);
        }
    }
    (has(rising_rest, falling_rest, wanted), pairs.rising.len())
}

/// Does not stop at a hit: a loop that may would not be vectorised.
#[inline(always)]
fn has<V: Value>(rising: &[V], falling: &[V], wanted: V) -> bool {
    rising.iter().zip(falling.iter().rev()).fold(false, |hit, (&a, &b)| hit | (a ^ b == wanted))
}

/// All the loads come before the stores, which is nearly twice as fast as taking turns.
#[inline(always)]
fn mark_batch<V: Value, const N: usize>(places: &mut [u8], sum: impl Fn(usize) -> V) {
    for sum in std::array::from_fn::<V, N, _>(sum) {
        places[sum.index()] = 1;
    }
}

/// The values met among the splits of one heap. A byte each, since a plain store is cheaper than
/// setting a bit.
#[derive(Clone, Default)]
pub struct Marks(Vec<u8>);

impl Marks {
    /// Makes room for values below `limit`. With a place for every `V`, no index needs checking.
    pub fn fit<V: Value>(&mut self, limit: usize) {
        self.0.resize(V::COUNT.unwrap_or(limit), 0);
    }

    fn places<V: Value>(&mut self) -> &mut [u8] {
        let count = V::COUNT.unwrap_or(self.0.len());
        &mut self.0[..count]
    }

    /// Marks the nim-sum of every pair.
    pub fn mark<V: Value>(&mut self, pairs: Pairs<V>) {
        let places = self.places::<V>();
        let (rising, rising_rest) = pairs.rising.as_chunks::<BATCH>();
        let (falling_rest, falling) = pairs.falling.as_rchunks::<BATCH>();
        for (rising, falling) in rising.iter().zip(falling.iter().rev()) {
            mark_batch::<V, BATCH>(places, |index| rising[index] ^ falling[BATCH - 1 - index]);
        }
        for (&a, &b) in rising_rest.iter().zip(falling_rest.iter().rev()) {
            places[(a ^ b).index()] = 1;
        }
    }

    /// Marks the splits of the heap after `values` that have one of `sides`.
    pub fn mark_sides<V: Value>(&mut self, values: &[V], sides: &[Side]) {
        let places = self.places::<V>();
        let sum = |side: Side| V::narrow(side.value) ^ values[values.len() - side.heap as usize];
        let (batches, rest) = sides.as_chunks::<SCATTERED_BATCH>();
        for batch in batches {
            mark_batch::<V, SCATTERED_BATCH>(places, |index| sum(batch[index]));
        }
        for &side in rest {
            places[sum(side).index()] = 1;
        }
    }

    /// Hands over the marks of one word's 64 values as bits, and clears them.
    pub fn take(&mut self, word: usize) -> u64 {
        // The product gathers the lowest bit of each of eight bytes in its top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let marks = std::mem::replace(&mut self.0.as_chunks_mut().0[word], [0; 64]);
        marks.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
            (bits << 8) | (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
        })
    }
}
