//! Searches the splits of a heap for one nim-sum. The loops are written so that the compiler can
//! vectorise them.

use super::values::StoredValue;

/// How many splits are compared before checking for a hit. It does not depend on the vector width,
/// so that every machine counts the same steps.
pub const STRIDE: usize = 128;

/// The values of the two sides of consecutive splits of one heap. As the left side grows the right
/// side shrinks, so the first of `rising` pairs with the last of `falling`, and so on.
#[derive(Clone, Copy)]
pub struct Pairs<'a, V> {
    pub rising: &'a [V],
    pub falling: &'a [V],
}

/// Whether some pair's nim-sum is `wanted`, and how many pairs were read to tell.
#[inline(always)]
pub fn find<V: StoredValue>(pairs: Pairs<V>, wanted: V) -> (bool, usize) {
    let (rising, rising_rest) = pairs.rising.as_chunks::<STRIDE>();
    let (falling_rest, falling) = pairs.falling.as_rchunks::<STRIDE>();
    for (index, (rising, falling)) in rising.iter().zip(falling.iter().rev()).enumerate() {
        if has(rising, falling, wanted) {
            return (true, (index + 1) * STRIDE);
        }
    }
    (has(rising_rest, falling_rest, wanted), pairs.rising.len())
}

/// Whether some pair's nim-sum is `wanted`. It reads every pair, because a loop with an early exit
/// would not be vectorised.
#[inline(always)]
fn has<V: StoredValue>(rising: &[V], falling: &[V], wanted: V) -> bool {
    rising.iter().zip(falling.iter().rev()).fold(false, |hit, (&a, &b)| hit | (a ^ b == wanted))
}
