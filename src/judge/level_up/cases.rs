//! Test inputs for problem 25405.

use std::fmt::{self, Display};

use rand::RngExt;

use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line, random_numbers};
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
            make: |_| Self {
                levels: vec![BILLION; MAX_LEVELS as usize],
                rounds: BILLION,
                raised: MAX_LEVELS,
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
