//! Who wins, with which moves, and why.

mod cache;
mod fibonacci;
mod heaps;
mod line;
mod line_values;
mod nim;
mod reason;
mod search;
mod sequence;
mod staircase;
mod strategy;
mod sum;
mod table;
#[cfg(test)]
mod tests;
mod wins;
mod work;
mod wythoff;

use std::sync::Arc;

pub use reason::Reason;
pub use sequence::Period;
pub use strategy::{Outcome, Strategy, least};
pub use table::{Row, Subject, Table, Unfinished};
pub use wins::Wins;
pub use work::{Refusal, Work};

use crate::rules::{HeapRule, Part, Position};
use cache::Cache;
use search::Search;
use strategy::Theory;

/// Keeps what has been computed, so that later positions reuse it.
#[derive(Default)]
pub struct Solver {
    cache: Cache,
    /// For normal and for misère play.
    searches: [Search; 2],
}

impl Solver {
    /// Does all the long work for `start` and for every position that can follow it.
    pub fn solve(&mut self, start: &Position, work: &mut Work) -> Result<Strategy, Refusal> {
        self.cache.trim();
        let search = &mut self.searches[usize::from(start.misere)];
        search.trim();
        let theory: Arc<dyn Theory> = match start.lone() {
            Some(Part::Line(line)) => Arc::new(line::Chain::new(line, start.misere)),
            Some(Part::Heaps(heaps)) if heaps.rule == HeapRule::Nim => Arc::new(nim::Bouton),
            Some(Part::Wythoff(_)) => Arc::new(wythoff::GoldenPairs),
            Some(Part::Fibonacci(_)) => Arc::new(fibonacci::Zeckendorf),
            _ if !start.misere => Arc::new(self.cache.sum(start, work)?),
            Some(Part::Heaps(heaps)) if heaps::LoneMisere::fits(heaps) => {
                Arc::new(heaps::LoneMisere(self.cache.sequence(heaps, true, work)?))
            }
            _ => {
                search.length(start, work)?;
                Arc::new(search.clone())
            }
        };
        Ok(Strategy::new(theory, search.clone()))
    }

    /// The Grundy value of a solved position, unless only its outcome is quick to find.
    pub fn grundy(&mut self, position: &Position, strategy: &Strategy) -> Option<u64> {
        let quick = match position.lone() {
            _ if position.misere => false,
            Some(Part::Line(line)) => line.end - line.at <= 100_000,
            Some(Part::Wythoff(game)) => game.heaps.iter().all(|&heap| heap <= 256),
            Some(Part::Fibonacci(game)) => game.stones <= 1000,
            _ => return strategy.nim_sum(position),
        };
        let sum = quick.then(|| self.cache.sum(position, &mut Work::unlimited()))?;
        Some(sum.ok()?.value(position))
    }
}
