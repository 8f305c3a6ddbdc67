//! Searches splits for one value, in plain Rust that is shaped for the compiler to vectorise.

use super::values::Value;

/// Splits compared between two looks at the result. It is the same for all vectors, so that the
/// work counted is too.
pub const STRIDE: usize = 128;

/// Splits of one heap: the first of `rising` goes with the last of `falling`, and so on inwards.
#[derive(Clone, Copy)]
pub struct Pairs<'a, V> {
    pub rising: &'a [V],
    pub falling: &'a [V],
}

/// Whether some pair's nim-sum is `wanted`, and how many pairs were read to tell.
#[inline(always)]
pub fn find<V: Value>(pairs: Pairs<V>, wanted: V) -> (bool, usize) {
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
