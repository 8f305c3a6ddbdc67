//! Test inputs for problem 25405.

use std::fmt::{self, Display};

use rand::RngExt;

use crate::i18n::msg;
use crate::judge::case::{Case, Shape, any_of, line, random_numbers};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::Tokens;
use crate::rules::Rng;

const MOST: u64 = 100_000;
/// The judge's limit on a level and on the number of rounds.
const BILLION: u64 = 1_000_000_000;

#[derive(Clone)]
pub struct Party {
    levels: Vec<u64>,
    rounds: u64,
    raised: u64,
}

impl Party {
    fn random(highest: u64, rounds: u64, raised: u64, rng: &mut Rng) -> Self {
        Self { levels: random_numbers(MOST, highest, rng), rounds, raised }
    }
}

impl Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        line(f, [self.levels.len() as u64])?;
        line(f, self.levels.iter().copied())?;
        line(f, [self.rounds, self.raised])
    }
}

impl Case for Party {
    const SAMPLES: &[&str] = &["5\n5 1 7 5 4\n4 3\n"];
    const LEAST: &str = "1\n1\n1 1\n";
    const SHAPES: &[Shape<Self>] = &[
        Shape {
            name: || msg!("judge-level-shape-half"),
            make: |rng| Self::random(BILLION, BILLION, MOST / 2, rng),
        },
        Shape {
            name: || msg!("judge-level-shape-one"),
            make: |rng| Self::random(BILLION, BILLION, 1, rng),
        },
        Shape {
            name: || msg!("judge-level-shape-all"),
            make: |_| Self { levels: vec![BILLION; MOST as usize], rounds: BILLION, raised: MOST },
        },
        Shape {
            name: || msg!("judge-level-shape-ties"),
            make: |rng| Self::random(3, BILLION, rng.random_range(1..MOST), rng),
        },
        Shape {
            name: || msg!("judge-level-shape-capped"),
            make: |rng| Self::random(BILLION, BILLION / 1000, rng.random_range(1..MOST), rng),
        },
    ];

    fn read(tokens: &mut Tokens) -> Result<Self> {
        let all = tokens.number(|| msg!("judge-level-levels"), 1..=MOST)?;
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
            |party| party.levels.len(),
            |party, run| {
                party.levels.drain(run);
                party.raised = party.raised.min(party.levels.len() as u64);
            },
        );
        shrinker.cut(
            |party| party.levels.len(),
            |party, run| {
                let before = party.levels.len() as u64;
                party.levels.drain(run);
                party.raised = (party.raised * party.levels.len() as u64 / before).max(1);
            },
        );
        shrinker.edit(|party| party.levels.fill(1));
        shrinker.edit(|party| {
            let lowest = party.levels.iter().min().map_or(1, |&lowest| lowest);
            party.levels.iter_mut().for_each(|level| *level -= lowest - 1);
        });
        shrinker.lower(|party| &mut party.rounds);
        shrinker.lower(|party| &mut party.raised);
        shrinker.lower_each(|party| &mut party.levels);
    }
}
