//! Test inputs for problem 25406.

use std::fmt::{self, Display};
use std::iter::repeat_n;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line, random_numbers};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::TokenReader;
use crate::rules::Rng;

const MIN_RESTAURANTS: u64 = 2;
const MAX_RESTAURANTS: u64 = 300_000;

/// The type of food at each restaurant.
#[derive(Clone)]
pub struct MealPlanCase(Vec<u64>);

impl MealPlanCase {
    /// The last `common` restaurants serve the highest type, and no other does.
    fn ending_in(common: u64, rng: &mut Rng) -> Self {
        let mut types = random_numbers(MAX_RESTAURANTS - common, MAX_RESTAURANTS - 1, rng);
        types.extend(repeat_n(MAX_RESTAURANTS, common as usize));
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

impl Display for MealPlanCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        line(f, [self.0.len() as u64])?;
        line(f, self.0.iter().copied())
    }
}

impl Case for MealPlanCase {
    const SAMPLES: &[&str] = &["9\n1 1 1 2 2 3 3 4 3\n", "3\n1 1 1\n"];
    const SMALLEST: &str = "2\n1 1\n";
    const SHAPES: &[InputShape<Self>] = &[
        InputShape {
            name: || msg!("judge-meal-shape-random"),
            make: |rng| Self(random_numbers(MAX_RESTAURANTS, MAX_RESTAURANTS, rng)),
        },
        InputShape {
            name: || msg!("judge-meal-shape-three-types"),
            make: |rng| Self(random_numbers(MAX_RESTAURANTS, 3, rng)),
        },
        InputShape {
            name: || msg!("judge-meal-shape-runs"),
            make: |_| {
                Self((0..MAX_RESTAURANTS).map(|index| index / (MAX_RESTAURANTS / 3) + 1).collect())
            },
        },
        InputShape {
            name: || msg!("judge-meal-shape-half"),
            make: |rng| Self::ending_in(MAX_RESTAURANTS / 2, rng),
        },
        InputShape {
            name: || msg!("judge-meal-shape-over-half"),
            make: |rng| Self::ending_in(MAX_RESTAURANTS / 2 + 1, rng),
        },
    ];

    fn read(tokens: &mut TokenReader) -> Result<Self> {
        let all =
            tokens.number(|| msg!("judge-meal-restaurants"), MIN_RESTAURANTS..=MAX_RESTAURANTS)?;
        let food = |index| tokens.number(|| msg!("judge-meal-type", index, all), 1..=all);
        (1..=all).map(food).collect::<Result<_>>().map(Self)
    }

    fn small(size: u64, rng: &mut Rng) -> Self {
        let all = size.max(MIN_RESTAURANTS);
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
            |case| case.0.len(),
            |case, run| {
                case.0.drain(run);
                if case.0.iter().any(|&food| food > case.0.len() as u64) {
                    case.renumber();
                }
            },
        );
        shrinker.edit(Self::renumber);
        shrinker.lower_each(|case| &mut case.0);
    }
}
