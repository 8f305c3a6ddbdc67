//! The moves of one pile as a player is offered them.

use std::sync::OnceLock;

use super::fault::RuleFault;
use super::results::Results;

/// The different results of a pile, in sorted order. The piles within each are sorted too, so that
/// results with the same piles are one.
#[derive(Debug, Default)]
pub struct Choices {
    numbers: Vec<u64>,
    /// Where each result ends in `numbers`.
    ends: Vec<usize>,
    /// Why there are none, if they could not be listed. The solver refuses such a game.
    pub fault: Option<RuleFault>,
    /// Room for the game to remember how many positions can follow from this pile alone.
    pub positions: OnceLock<u64>,
}

impl Choices {
    pub(super) fn new(listed: Result<&Results, Option<RuleFault>>, width: usize) -> Self {
        let results = match listed {
            Ok(results) => results,
            Err(fault) => return Self { fault, ..Self::default() },
        };
        let (mut numbers, mut places) = (Vec::with_capacity(results.numbers()), Vec::new());
        let mut piles = Vec::new();
        for (length, run) in results.runs() {
            if length == 0 {
                places.push(0..0);
                continue;
            }
            for result in run.chunks(length) {
                piles.extend(result.chunks(width));
                piles.sort_unstable();
                numbers.extend(piles.drain(..).flatten());
                places.push(numbers.len() - length..numbers.len());
            }
        }
        let mut sorted = Vec::from_iter(places.into_iter().map(|place| &numbers[place]));
        sorted.sort_unstable();
        sorted.dedup();
        let ends = sorted.iter().scan(0, |end, result| {
            *end += result.len();
            Some(*end)
        });
        Self { numbers: sorted.concat(), ends: ends.collect(), ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// The numbers of the result with this index from 0.
    pub fn get(&self, index: usize) -> &[u64] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.numbers[start..self.ends[index]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u64]> {
        (0..self.count()).map(|index| self.get(index))
    }

    /// The memory that it takes, counted in numbers.
    pub(super) fn numbers_held(&self) -> usize {
        2 * size_of::<Self>() / size_of::<u64>() + self.numbers.len() + self.ends.len()
    }
}
