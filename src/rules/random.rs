//! Random numbers that a seed fixes.

use rand::{RngExt, SeedableRng};

/// The random number generator. Unlike `StdRng`, it gives the same numbers for a seed on every
/// platform and in every version of `rand`.
pub type Rng = rand::rngs::ChaCha8Rng;

/// A generator for one `purpose`. Each purpose gets its own stream from the seed, so that drawing
/// more numbers for one never changes what another gets.
pub fn seeded_rng(seed: u64, purpose: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(purpose);
    rng
}

/// One of the items at random, or `None` if there are none.
pub fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    let last = items.len().checked_sub(1)? as u64;
    items.get(rng.random_range(0..=last) as usize)
}
