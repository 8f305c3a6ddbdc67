//! Positions, moves and their text. Nothing here knows who wins.

mod catalog;
mod chart;
mod fibonacci;
mod heaps;
mod line;
mod moves;
mod notation;
mod part;
mod position;
mod spans;
mod staircase;
#[cfg(test)]
mod tests;
mod wythoff;

pub use catalog::{Kind, Level};
pub use chart::{Cell, Chart};
pub use fibonacci::Fibonacci;
pub use heaps::{Code, Cut, HeapRule, Heaps};
pub use line::Line;
pub use moves::{Action, IllegalMove, Move};
pub use notation::{MAX_ENTRIES, MAX_NUMBER, ParseError, from_text, read_number};
pub use part::{Part, Rules};
pub use position::Position;
pub use spans::Spans;
pub use staircase::Staircase;
pub use wythoff::Wythoff;

/// The source of all chance. Unlike `StdRng`, it gives the same numbers on every platform.
pub type Dice = rand::rngs::ChaCha8Rng;

/// Dice for one purpose, so that using some never changes what the others give.
pub fn dice(seed: u64, purpose: u64) -> Dice {
    let mut dice = <Dice as rand::SeedableRng>::seed_from_u64(seed);
    dice.set_stream(purpose);
    dice
}

/// One of the items, at random.
pub fn pick<'a, T>(items: &'a [T], dice: &mut Dice) -> Option<&'a T> {
    let last = items.len().checked_sub(1)? as u64;
    items.get(rand::RngExt::random_range(dice, 0..=last) as usize)
}
