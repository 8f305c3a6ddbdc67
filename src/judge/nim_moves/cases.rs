//! Test inputs for problem 16895.

use std::fmt::{self, Display};

use rand::RngExt;

use crate::i18n::msg;
use crate::judge::case::{Case, InputShape, any_of, line, random_numbers};
use crate::judge::edges::{Order, Place, edge_values};
use crate::judge::error::Result;
use crate::judge::shrink::Shrinker;
use crate::judge::tokens::TokenReader;
use crate::rules::Rng;
use crate::theory::nim_sum;

const MAX_HEAPS: u64 = 1000;
const MAX_STONES: u64 = 1000;

#[derive(Clone)]
pub struct NimCase(Vec<u64>);

/// Returns `count` heaps of at most `most` stones, or 3, whose XOR is 0. `count` is not 1.
fn balanced(count: u64, most: u64, rng: &mut Rng) -> Vec<u64> {
    let odd_ones: &[u64] = if count % 2 == 1 { &[1, 2, 3] } else { &[] };
    let pairs = random_numbers((count - odd_ones.len() as u64) / 2, most, rng);
    [&pairs, odd_ones, &pairs].concat()
}

impl Display for NimCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        line(f, [self.0.len() as u64])?;
        line(f, self.0.iter().copied())
    }
}

impl Case for NimCase {
    const SAMPLES: &[&str] = &["1\n2\n", "3\n11 15 8\n"];
    const SMALLEST: &str = "1\n1\n";
    const SHAPES: &[InputShape<Self>] = &[
        InputShape {
            name: || msg!("judge-nim-shape-random"),
            make: |rng| Self(random_numbers(MAX_HEAPS, MAX_STONES, rng)),
        },
        InputShape {
            name: || msg!("judge-nim-shape-pairs"),
            make: |rng| Self(random_numbers(MAX_HEAPS / 2, MAX_STONES, rng).repeat(2)),
        },
        InputShape {
            name: || msg!("judge-nim-shape-most-wins"),
            make: |_| Self((1..MAX_HEAPS).map(|_| MAX_STONES).chain([1]).collect()),
        },
    ];

    fn read(tokens: &mut TokenReader) -> Result<Self> {
        let heaps = tokens.number(|| msg!("judge-nim-heaps"), 1..=MAX_HEAPS)?;
        let heap = |heap| tokens.number(|| msg!("judge-nim-heap", heap, heaps), 1..=MAX_STONES);
        (1..=heaps).map(heap).collect::<Result<_>>().map(Self)
    }

    fn small(size: u64, rng: &mut Rng) -> Self {
        let heaps = rng.random_range(1..=size.div_ceil(2));
        let most = any_of([1, 3, 7, MAX_STONES.min(2 * size)], rng);
        let mut heaps = random_numbers(heaps, most, rng);
        // Random heaps are seldom a losing position, so sometimes add a heap that makes the nim-sum
        // 0.
        let sum = nim_sum(heaps.iter().copied());
        if rng.random_bool(0.25) && (1..=MAX_STONES).contains(&sum) {
            heaps.push(sum);
        }
        Self(heaps)
    }

    /// The other heaps cancel out, so the deciding one is the XOR. Any slip in reading it, or in
    /// one of its bits, changes the answer.
    fn edges(rng: &mut Rng) -> Vec<Self> {
        let mut cases = Vec::new();
        for (size, others) in [(3, 3), (34, MAX_STONES), (MAX_HEAPS, MAX_STONES)] {
            for deciding in edge_values(MAX_STONES) {
                let heaps = |place: Place| place.list(deciding, balanced(size - 1, others, rng));
                cases.extend(Place::ALL.map(heaps).map(Self));
            }
        }
        cases
    }

    fn arrange(&mut self, order: Order, rng: &mut Rng) {
        order.arrange(&mut self.0, rng);
    }

    fn shrink(shrinker: &mut Shrinker<Self>) {
        shrinker.cut(|heaps| heaps.0.len(), |heaps, run| drop(heaps.0.drain(run)));
        // A failure often depends on the nim-sum, so also try removing heaps while preserving it.
        shrinker.cut(
            |heaps| heaps.0.len(),
            |heaps, run| {
                let sum = nim_sum(heaps.0.drain(run));
                if let Some(last) = heaps.0.last_mut() {
                    *last ^= sum;
                }
            },
        );
        shrinker.edit(|heaps| {
            heaps.0 = heaps.0.iter().map(|heap| heap / 2).filter(|&heap| heap > 0).collect()
        });
        shrinker.lower_each(|heaps| &mut heaps.0);
    }
}
