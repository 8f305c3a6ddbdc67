//! Random numbers that a seed fixes.

use rand::{RngExt, SeedableRng};

/// The source of all chance. Unlike `StdRng`, it gives the same numbers on every platform.
pub type Rng = rand::rngs::ChaCha8Rng;

/// Dice for one purpose, so that using some never changes what the others give.
pub fn seeded_rng(seed: u64, purpose: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(purpose);
    rng
}

/// One of the items, at random.
pub fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    let last = items.len().checked_sub(1)? as u64;
    items.get(rng.random_range(0..=last) as usize)
}
