//! Contest inputs within the judge's limits: how they are validated, generated and shrunk.

use std::fmt::{self, Display};

use rand::RngExt;

use super::edges::Order;
use super::error::Result;
use super::shrink::{FailureCheck, Shrinker};
use super::tokens::TokenReader;
use crate::i18n::{Message, msg};
use crate::rules::{Rng, pick, seeded_rng};

/// One input of a problem. Its `Display` output follows the judge's input format, line for line.
pub trait Case: Clone + Display + 'static {
    /// The sample inputs from the problem statement.
    const SAMPLES: &[&str];
    /// The smallest valid input.
    const SMALLEST: &str;
    const SHAPES: &[InputShape<Self>];
    /// The orders in which each shape is given: all that the problem statement allows.
    const ORDERS: &[Order] = &Order::ALL;

    /// Parses an input, and rejects one that breaks the limits in the problem statement.
    fn read(tokens: &mut TokenReader) -> Result<Self>;

    /// Generates a random input with about `size` cells, heaps, vertices or the like. `size` is at
    /// most 1,000. The numbers in the input grow with `size`, so that brute force can solve a small
    /// one.
    fn small(size: u64, rng: &mut Rng) -> Self;

    /// Generates the inputs that cross the sizes with the values and places of [`super::edges`].
    /// They are held in memory together, so the ones that take megabytes belong in `SHAPES`.
    fn edges(rng: &mut Rng) -> Vec<Self>;

    /// Puts the input's lists in the given order.
    fn arrange(&mut self, order: Order, rng: &mut Rng);

    /// Tries each way of simplifying a failing input once. The shrinker calls this repeatedly until
    /// it makes no more progress.
    fn shrink(shrinker: &mut Shrinker<Self>);
}

/// A generator of maximum-size inputs with one particular structure, such as a tree that is a
/// single path. Each shape targets a weakness that a solution might have.
pub struct InputShape<C> {
    pub name: fn() -> Message,
    pub make: fn(&mut Rng) -> C,
}

/// The constants and functions of a [`Case`] with the type erased, so that all problems fit in one
/// list. Inputs are passed as text.
pub struct Cases {
    pub samples: &'static [&'static str],
    pub smallest: &'static str,
    pub check: fn(&mut TokenReader) -> Result<()>,
    pub small: fn(u64, &mut Rng) -> String,
    pub edges: fn(&mut Rng) -> Vec<String>,
    /// How many full-size inputs there are: one for each shape in each order.
    pub largest_count: usize,
    /// Generates the full-size input with the given index from a seed. Returns its description and
    /// the input.
    pub largest: fn(usize, u64) -> (Message, String),
    pub shrink: fn(&str, FailureCheck),
}

impl Cases {
    pub const fn of<C: Case>() -> Self {
        Self {
            samples: C::SAMPLES,
            smallest: C::SMALLEST,
            check: |tokens| C::read(tokens).map(drop),
            small: |size, rng| C::small(size, rng).to_string(),
            edges: |rng| C::edges(rng).iter().map(C::to_string).collect(),
            largest_count: C::SHAPES.len() * C::ORDERS.len(),
            largest: |index, seed| {
                let (shape, order) = (index / C::ORDERS.len(), C::ORDERS[index % C::ORDERS.len()]);
                let (InputShape { name, make }, mut rng) = (&C::SHAPES[shape], seeded_rng(seed, 2));
                let mut case = make(&mut rng);
                case.arrange(order, &mut rng);
                (msg!("judge-kind-largest", shape = name(), order = order.name()), case.to_string())
            },
            shrink: |input, fails| {
                if let Ok(case) = C::read(&mut TokenReader::new(&mut input.as_bytes())) {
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

/// Returns `count` random numbers from 1 to `most`.
pub fn random_numbers(count: u64, most: u64, rng: &mut Rng) -> Vec<u64> {
    (0..count).map(|_| rng.random_range(1..=most)).collect()
}

pub fn any_of<T: Copy, const N: usize>(choices: [T; N], rng: &mut Rng) -> T {
    *pick(&choices, rng).expect("there is a choice")
}
