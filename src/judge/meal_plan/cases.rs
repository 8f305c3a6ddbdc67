//! Test inputs for problem 25406.

use std::fmt::{self, Display};
use std::iter::repeat_n;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::i18n::msg;
use crate::judge::case::{Case, Shape, any_of, line, random_numbers};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::Tokens;
use crate::rules::Rng;

const FEWEST: u64 = 2;
const MOST: u64 = 300_000;

/// The type of food at each restaurant.
#[derive(Clone)]
pub struct Street(Vec<u64>);

impl Street {
    /// The last `common` restaurants serve the highest type, and no other does.
    fn ending_in(common: u64, rng: &mut Rng) -> Self {
        let mut types = random_numbers(MOST - common, MOST - 1, rng);
        types.extend(repeat_n(MOST, common as usize));
        Self(types)
    }

    /// Numbers the types from 1 in the order that they appear, which changes no answer.
    fn renumber(&mut self) {
        let mut numbers = std::collections::HashMap::new();
        for food in &mut self.0 {
            let next = numbers.len() as u64 + 1;
            *food = *numbers.entry(*food).or_insert(next);
        }
    }
}

impl Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        line(f, [self.0.len() as u64])?;
        line(f, self.0.iter().copied())
    }
}

impl Case for Street {
    const SAMPLES: &[&str] = &["9\n1 1 1 2 2 3 3 4 3\n", "3\n1 1 1\n"];
    const LEAST: &str = "2\n1 1\n";
    const SHAPES: &[Shape<Self>] = &[
        Shape {
            name: || msg!("judge-meal-shape-random"),
            make: |rng| Self(random_numbers(MOST, MOST, rng)),
        },
        Shape {
            name: || msg!("judge-meal-shape-three-types"),
            make: |rng| Self(random_numbers(MOST, 3, rng)),
        },
        Shape {
            name: || msg!("judge-meal-shape-runs"),
            make: |_| Self((0..MOST).map(|index| index / (MOST / 3) + 1).collect()),
        },
        Shape {
            name: || msg!("judge-meal-shape-half"),
            make: |rng| Self::ending_in(MOST / 2, rng),
        },
        Shape {
            name: || msg!("judge-meal-shape-over-half"),
            make: |rng| Self::ending_in(MOST / 2 + 1, rng),
        },
    ];

    fn read(tokens: &mut Tokens) -> Result<Self> {
        let all = tokens.number(|| msg!("judge-meal-restaurants"), FEWEST..=MOST)?;
        let food = |index| tokens.number(|| msg!("judge-meal-type", index, all), 1..=all);
        (1..=all).map(food).collect::<Result<_>>().map(Self)
    }

    fn small(size: u64, rng: &mut Rng) -> Self {
        let all = size.max(FEWEST);
        let mut types = random_numbers(all, any_of([2, 3, 3, 4, all], rng).min(all), rng);
        // Sorting groups each type into a run, so that one type is used up early and another is
        // left over for the end.
        if rng.random_bool(0.4) {
            types.sort_unstable();
        }
        let mut names = Vec::from_iter(1..=all);
        names.shuffle(rng);
        Self(types.iter().map(|&food| names[food as usize - 1]).collect())
    }

    fn shrink(shrinker: &mut Shrinker<Self>) {
        shrinker.cut(
            |street| street.0.len(),
            |street, run| {
                street.0.drain(run);
                if street.0.iter().any(|&food| food > street.0.len() as u64) {
                    street.renumber();
                }
            },
        );
        shrinker.edit(Self::renumber);
        shrinker.lower_each(|street| &mut street.0);
    }
}
