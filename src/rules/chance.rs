//! Random numbers that a seed fixes.

use rand::{RngExt, SeedableRng};

/// The source of all chance. Unlike `StdRng`, it gives the same numbers on every platform.
pub type Dice = rand::rngs::ChaCha8Rng;

/// Dice for one purpose, so that using some never changes what the others give.
pub fn dice(seed: u64, purpose: u64) -> Dice {
    let mut dice = Dice::seed_from_u64(seed);
    dice.set_stream(purpose);
    dice
}

/// One of the items, at random.
pub fn pick<'a, T>(items: &'a [T], dice: &mut Dice) -> Option<&'a T> {
    let last = items.len().checked_sub(1)? as u64;
    items.get(dice.random_range(0..=last) as usize)
}
