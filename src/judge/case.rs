//! Inputs as the judge could give them: checked, made up, and made smaller.

use std::fmt::{self, Display};

use rand::RngExt;

use super::error::Result;
use super::shrink::{Fails, Shrinker};
use super::tokens::Tokens;
use crate::i18n::Message;
use crate::rules::{Rng, pick};

/// One input of a problem. It displays in the judge's own layout, line for line.
pub trait Case: Clone + Display + 'static {
    const SAMPLES: &[&str];
    /// The least input that there is.
    const LEAST: &str;
    const SHAPES: &[Shape<Self>];

    /// Refuses what the judge would never give.
    fn read(tokens: &mut Tokens) -> Result<Self>;

    /// With about `size` cells, heaps, vertices or the like, up to 1,000. Its numbers follow the
    /// size, so that brute force can solve a small one.
    fn small(size: u64, rng: &mut Rng) -> Self;

    /// Tries each way of making one simpler, once.
    fn shrink(shrinker: &mut Shrinker<Self>);
}

/// A kind of input at the judge's full limits that is hard on some way of solving it.
pub struct Shape<C> {
    pub name: fn() -> Message,
    pub make: fn(&mut Rng) -> C,
}

/// A problem's [`Case`] with its type erased, so that every input is text.
pub struct Cases {
    pub samples: &'static [&'static str],
    pub least: &'static str,
    pub check: fn(&mut Tokens) -> Result<()>,
    pub small: fn(u64, &mut Rng) -> String,
    pub shapes: usize,
    /// The name of the shape with this index, and an input of it.
    pub largest: fn(usize, &mut Rng) -> (Message, String),
    pub shrink: fn(&str, Fails),
}

impl Cases {
    pub const fn of<C: Case>() -> Self {
        Self {
            samples: C::SAMPLES,
            least: C::LEAST,
            check: |tokens| C::read(tokens).map(drop),
            small: |size, rng| C::small(size, rng).to_string(),
            shapes: C::SHAPES.len(),
            largest: |index, rng| {
                let Shape { name, make } = C::SHAPES[index];
                (name(), make(rng).to_string())
            },
            shrink: |input, fails| {
                if let Ok(case) = C::read(&mut Tokens::new(&mut input.as_bytes())) {
                    Shrinker::run(case, fails, C::shrink);
                }
            },
        }
    }
}

/// Writes the numbers as one line of an input.
pub fn line(f: &mut fmt::Formatter, numbers: impl IntoIterator<Item = u64>) -> fmt::Result {
    let (mut digits, mut space) = (itoa::Buffer::new(), "");
    for number in numbers {
        f.write_str(std::mem::replace(&mut space, " "))?;
        f.write_str(digits.format(number))?;
    }
    f.write_str("\n")
}

/// `count` numbers from 1 to `most`.
pub fn random_numbers(count: u64, most: u64, rng: &mut Rng) -> Vec<u64> {
    (0..count).map(|_| rng.random_range(1..=most)).collect()
}

pub fn any_of<T: Copy, const N: usize>(choices: [T; N], rng: &mut Rng) -> T {
    *pick(&choices, rng).expect("there is a choice")
}
