//! Test inputs for problem 25405.

use std::fmt::{self, Display};

use rand::RngExt;

use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line, random_numbers};
use crate::judge::edges::{Order, Place, edge_values};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::TokenReader;
use crate::rules::Rng;

const MAX_LEVELS: u64 = 100_000;
/// The judge's limit on a level and on the number of rounds.
const BILLION: u64 = 1_000_000_000;

#[derive(Clone)]
pub struct LevelUpCase {
    levels: Vec<u64>,
    rounds: u64,
    raised: u64,
}

impl LevelUpCase {
    fn random(highest: u64, rounds: u64, raised: u64, rng: &mut Rng) -> Self {
        Self { levels: random_numbers(MAX_LEVELS, highest, rng), rounds, raised }
    }
}

impl Display for LevelUpCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        line(f, [self.levels.len() as u64])?;
        line(f, self.levels.iter().copied())?;
        line(f, [self.rounds, self.raised])
    }
}

impl Case for LevelUpCase {
    const SAMPLES: &[&str] = &["5\n5 1 7 5 4\n4 3\n"];
    const SMALLEST: &str = "1\n1\n1 1\n";
    const SHAPES: &[InputShape<Self>] = &[
        InputShape {
            name: || msg!("judge-level-shape-half"),
            make: |rng| Self::random(BILLION, BILLION, MAX_LEVELS / 2, rng),
        },
        InputShape {
            name: || msg!("judge-level-shape-one"),
            make: |rng| Self::random(BILLION, BILLION, 1, rng),
        },
        InputShape {
            name: || msg!("judge-level-shape-all"),
            make: |_| {
                let levels = Place::Last.list(BILLION - 1, vec![BILLION; MAX_LEVELS as usize - 1]);
                Self { levels, rounds: BILLION, raised: MAX_LEVELS }
            },
        },
        InputShape {
            name: || msg!("judge-level-shape-powers"),
            make: |_| {
                let levels = edge_values(BILLION).into_iter().cycle().take(MAX_LEVELS as usize);
                Self { levels: levels.collect(), rounds: 1 << 16, raised: 1 << 16 }
            },
        },
        InputShape {
            name: || msg!("judge-level-shape-ties"),
            make: |rng| Self::random(3, BILLION, rng.random_range(1..MAX_LEVELS), rng),
        },
        InputShape {
            name: || msg!("judge-level-shape-capped"),
            make: |rng| Self::random(BILLION, BILLION / 1000, rng.random_range(1..MAX_LEVELS), rng),
        },
    ];

    fn read(tokens: &mut TokenReader) -> Result<Self> {
        let all = tokens.number(|| msg!("judge-level-levels"), 1..=MAX_LEVELS)?;
        let level = |index| tokens.number(|| msg!("judge-level-level", index, all), 1..=BILLION);
        Ok(Self {
            levels: (1..=all).map(level).collect::<Result<_>>()?,
            rounds: tokens.number(|| msg!("judge-level-rounds"), 1..=BILLION)?,
            raised: tokens.number(|| msg!("judge-level-raised"), 1..=all)?,
        })
    }

    fn small(size: u64, rng: &mut Rng) -> Self {
        let (highest, longest) = (any_of([2, size, 3 * size], rng), any_of([3, 3 * size], rng));
        Self {
            levels: random_numbers(size, highest, rng),
            rounds: rng.random_range(1..=longest),
            raised: rng.random_range(1..=size),
        }
    }

    /// The answer lists every level, so one input can try all the values as levels at once.
    fn edges(rng: &mut Rng) -> Vec<Self> {
        let (values, mut cases) = (edge_values(BILLION), Vec::new());
        let turns = Place::ALL.into_iter().zip(Order::ALL).cycle();
        for (&value, (place, order)) in values.iter().zip(turns) {
            // The lowest level decides. It catches up with the others just as the rounds end.
            let others = [0, 1].map(|more| BILLION.min(2 * value + more));
            cases.push(Self { levels: place.list(value, others), rounds: value, raised: 1 });

            let raised = rng.random_range(1..=values.len() as u64);
            let mut middling = Self { levels: values.clone(), rounds: value, raised };
            middling.arrange(order, rng);
            cases.push(middling);
        }
        cases
    }

    fn arrange(&mut self, order: Order, rng: &mut Rng) {
        order.arrange(&mut self.levels, rng);
    }

    fn shrink(shrinker: &mut Shrinker<Self>) {
        // Remove levels in two ways: first keeping K as large as N allows, then scaling K down in
        // proportion to N.
        shrinker.cut(
            |case| case.levels.len(),
            |case, run| {
                case.levels.drain(run);
                case.raised = case.raised.min(case.levels.len() as u64);
            },
        );
        shrinker.cut(
            |case| case.levels.len(),
            |case, run| {
                let before = case.levels.len() as u64;
                case.levels.drain(run);
                case.raised = (case.raised * case.levels.len() as u64 / before).max(1);
            },
        );
        // A failure often depends on the number of points, M * K, so also make up for a lower K with
        // more rounds.
        shrinker.cut(
            |case| case.levels.len(),
            |case, run| {
                let points = case.rounds * case.raised;
                case.levels.drain(run);
                case.raised = case.raised.min(case.levels.len() as u64).max(1);
                case.rounds = points.div_ceil(case.raised);
            },
        );
        shrinker.edit(|case| case.levels.fill(1));
        shrinker.edit(|case| {
            let lowest = case.levels.iter().min().map_or(1, |&lowest| lowest);
            case.levels.iter_mut().for_each(|level| *level -= lowest - 1);
        });
        shrinker.lower(|case| &mut case.rounds);
        shrinker.lower(|case| &mut case.raised);
        shrinker.lower_each(|case| &mut case.levels);
    }
}
