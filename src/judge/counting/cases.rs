//! Test inputs for problem 25419.

use std::fmt::{self, Display};
use std::ops::Range;

use rand::RngExt;

use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line};
use crate::judge::edges::{Order, Place, edge_values};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::TokenReader;
use crate::rules::Rng;

const MAX_CELLS: u64 = 100_000;
const MAX_STEP: u64 = 100;

#[derive(Clone)]
pub struct CountingCase {
    end: u64,
    step: u64,
    /// Ascending, and never empty.
    blocked: Vec<u64>,
}

impl CountingCase {
    fn new(end: u64, step: u64, mut is_blocked: impl FnMut(u64) -> bool) -> Self {
        Self { end, step, blocked: (1..=end).filter(|&cell| is_blocked(cell)).collect() }
    }

    /// Blocks about half of the multiples of 3. Two blocked cells are never adjacent, so with a
    /// step of 2 or more the game always runs to the end of the line.
    fn scattered(step: u64, rng: &mut Rng) -> Self {
        Self::new(MAX_CELLS, step, |cell| cell % 3 == 0 && rng.random())
    }

    /// A line whose lowest losing cell is `lowest`, which is at most `step`. With 0 the first player
    /// loses, and with `step` only the longest step wins.
    ///
    /// Losing cells lie `step + 1` apart, and blocking one moves it and all below it down. So one
    /// run of blocked cells decides the answer. Unless it stands alone, the other blocked cells are
    /// winning ones, which change nothing.
    fn decided_by_one_run(end: u64, step: u64, lowest: u64, place: Place) -> Self {
        let (period, run) = (step + 1, (end - lowest) % (step + 1));
        let (deciding, losing) = match place {
            Place::First => (lowest + 1..=lowest + run, lowest + run),
            Place::Last | Place::Alone => (end - run + 1..=end, lowest),
        };
        // The cell below each losing one is blocked, unless it would be losing without the run.
        let has_others = place != Place::Alone && run != step || run == 0;
        let is_other = |cell| has_others && cell > losing && (cell + 1 - losing) % period == 0;
        Self::new(end, step, |cell| deciding.contains(&cell) || is_other(cell))
    }

    /// A full line with a run of blocked cells above each losing cell, so that every run counts
    /// towards the answer. Its lowest losing cell is `lowest`.
    fn decided_by_every_run(step: u64, lowest: u64, rng: &mut Rng) -> Self {
        let (mut losing, mut blocked) = (lowest, Vec::new());
        loop {
            let run = rng.random_range(0..step);
            if losing + run + step + 1 > MAX_CELLS {
                blocked.extend(losing + 1..=MAX_CELLS);
                return Self { end: MAX_CELLS, step, blocked };
            }
            blocked.extend(losing + 1..=losing + run);
            losing += run + step + 1;
        }
    }

    /// Removes a range of cells, given as indices from 0, and renumbers the later cells to close
    /// the gap.
    fn remove_cells(&mut self, cells: Range<usize>) {
        let (after, count) = (cells.start as u64, cells.len() as u64);
        self.end -= count;
        self.blocked.retain(|&cell| cell <= after || cell > after + count);
        self.blocked.iter_mut().filter(|cell| **cell > after).for_each(|cell| *cell -= count);
    }
}

impl Display for CountingCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        line(f, [self.end, self.step])?;
        line(f, self.blocked.iter().copied())
    }
}

impl Case for CountingCase {
    const SAMPLES: &[&str] =
        &["12 3\n2 4 5 8 11 12\n", "10 3\n1 2 4 5 7 9\n", "10 3\n2 4 5 7 9\n", "3 1\n2\n"];
    const SMALLEST: &str = "1 1\n1\n";
    const ORDERS: &[Order] = &[Order::Rising];
    const SHAPES: &[InputShape<Self>] = &[
        InputShape {
            name: || msg!("judge-counting-shape-runs"),
            make: |rng| Self::decided_by_every_run(MAX_STEP, 0, rng),
        },
        InputShape {
            name: || msg!("judge-counting-shape-runs"),
            make: |rng| Self::decided_by_every_run(MAX_STEP, MAX_STEP, rng),
        },
        InputShape {
            name: || msg!("judge-counting-shape-runs"),
            make: |rng| Self::decided_by_every_run(7, 0, rng),
        },
        InputShape {
            name: || msg!("judge-counting-shape-scattered"),
            make: |rng| Self::scattered(MAX_STEP, rng),
        },
        InputShape {
            name: || msg!("judge-counting-shape-short-steps"),
            make: |rng| Self::scattered(2, rng),
        },
        InputShape {
            name: || msg!("judge-counting-shape-longest-game"),
            make: |_| Self::new(MAX_CELLS, 1, |cell| cell == MAX_CELLS),
        },
        // The last free cell is a multiple of k + 1, so the first player loses.
        InputShape {
            name: || msg!("judge-counting-shape-lost"),
            make: |_| {
                let last_free = MAX_CELLS - MAX_CELLS % (MAX_STEP + 1);
                Self::new(MAX_CELLS, MAX_STEP, |cell| cell > last_free)
            },
        },
        InputShape {
            name: || msg!("judge-counting-shape-nearly-all"),
            make: |_| Self::new(MAX_CELLS, MAX_STEP, |cell| cell % MAX_STEP != 0),
        },
        InputShape {
            name: || msg!("judge-counting-shape-all"),
            make: |_| Self::new(MAX_CELLS, MAX_STEP, |_| true),
        },
    ];

    fn read(tokens: &mut TokenReader) -> Result<Self> {
        let end = tokens.number(|| msg!("judge-counting-end"), 1..=MAX_CELLS)?;
        let step = tokens.number(|| msg!("judge-counting-step"), 1..=MAX_STEP)?;
        let mut blocked = Vec::new();
        while blocked.is_empty() || tokens.has_more()? {
            let cell = tokens.number(|| msg!("judge-counting-blocked-number"), 1..=end)?;
            if let Some(&before) = blocked.last()
                && before >= cell
            {
                return Err(tokens.error(msg!("judge-counting-not-rising", cell, before)));
            }
            blocked.push(cell);
        }
        Ok(Self { end, step, blocked })
    }

    fn small(size: u64, rng: &mut Rng) -> Self {
        let longest = any_of([2, 3, 4, MAX_STEP.min(size + 1)], rng);
        let (step, share) = (rng.random_range(1..=longest), any_of([0.0, 0.15, 0.4], rng));
        let surely = any_of([size, rng.random_range(1..=size), rng.random_range(1..=size)], rng);
        Self::new(size, step, |cell| cell == surely || rng.random_bool(share))
    }

    /// The answer is one bit, and nearly every slip turns a loss into a win, so most are losses.
    fn edges(_: &mut Rng) -> Vec<Self> {
        let mut cases = Vec::new();
        for (step, turn) in edge_values(MAX_STEP).into_iter().zip(Place::ALL.into_iter().cycle()) {
            // At these lengths the deciding run is a single cell.
            let [tiny, middling] = [2, 1000 / step].map(|periods| periods * (step + 1) + 1);
            for end in [tiny, middling] {
                cases.extend(Place::ALL.map(|place| Self::decided_by_one_run(end, step, 0, place)));
            }
            cases.push(Self::decided_by_one_run(middling + step, step, step, turn));
            cases.push(Self::decided_by_one_run(MAX_CELLS, step, 0, turn));
        }
        let long_lines = edge_values(MAX_CELLS).into_iter().filter(|&end| end > MAX_STEP);
        cases.extend(long_lines.map(|end| Self::decided_by_one_run(end, 6, 0, Place::Last)));
        cases
    }

    /// The statement has the blocked numbers in rising order, as they are.
    fn arrange(&mut self, _: Order, _: &mut Rng) {}

    fn shrink(shrinker: &mut Shrinker<Self>) {
        shrinker.cut(|line| line.end as usize, Self::remove_cells);
        shrinker.cut(|line| line.blocked.len(), |line, cells| drop(line.blocked.drain(cells)));
        shrinker.lower(|line| &mut line.step);
        // A failure often depends on a relation such as n = k + 1, so also try lowering both at
        // once.
        shrinker.edit(|line| {
            line.step -= 1;
            line.remove_cells(0..1);
        });
    }
}
