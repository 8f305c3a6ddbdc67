//! Test inputs for problem 25406.

use std::fmt::{self, Display};
use std::iter::repeat_n;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line, random_numbers};
use crate::judge::edges::{Order, edge_values};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::TokenReader;
use crate::rules::Rng;

const MIN_RESTAURANTS: u64 = 2;
const MAX_RESTAURANTS: u64 = 300_000;
const MIDDLING: u64 = 1025;

/// The type of food at each restaurant.
#[derive(Clone)]
pub struct MealPlanCase(Vec<u64>);

impl MealPlanCase {
    /// Exactly `common` of the restaurants serve the highest type. That type decides the answer, and
    /// comes last in rising order and first in falling order.
    fn with_common_type(all: u64, common: u64, rng: &mut Rng) -> Self {
        let mut types = random_numbers(all - common, all - 1, rng);
        types.extend(repeat_n(all, common as usize));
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
            name: || msg!("judge-meal-shape-powers"),
            make: |_| {
                let types = edge_values(MAX_RESTAURANTS).into_iter().cycle();
                Self(types.take(MAX_RESTAURANTS as usize).collect())
            },
        },
        InputShape {
            name: || msg!("judge-meal-shape-half"),
            make: |rng| Self::with_common_type(MAX_RESTAURANTS, MAX_RESTAURANTS / 2, rng),
        },
        InputShape {
            name: || msg!("judge-meal-shape-over-half"),
            make: |rng| Self::with_common_type(MAX_RESTAURANTS, MAX_RESTAURANTS / 2 + 1, rng),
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

    /// One type has as many restaurants as there is room for, or one more. It is the highest type,
    /// so the edge values serve as types and as sizes.
    fn edges(rng: &mut Rng) -> Vec<Self> {
        let mut cases = Vec::new();
        for all in edge_values(MIDDLING).into_iter().filter(|&all| all >= MIN_RESTAURANTS) {
            for common in [all.div_ceil(2), all.div_ceil(2) + 1] {
                cases.extend(Order::ALL.map(|order| {
                    let mut case = Self::with_common_type(all, common, rng);
                    case.arrange(order, rng);
                    case
                }));
            }
        }
        cases
    }

    fn arrange(&mut self, order: Order, rng: &mut Rng) {
        order.arrange(&mut self.0, rng);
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
