//! Grundy values of subtraction games.
//!
//! The amounts that may be taken come as ranges. Each amount of a short range is looked up for
//! every heap. A long range is a sliding window over the table, which one value enters and one
//! leaves for each heap, so its cost does not depend on its length.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::values::{Mex, StoredValue};
use crate::theory::budget::STEPS_PER_BYTE;

/// A range with at least this many amounts is cheaper as a sliding window.
const LONG_RANGE: u64 = 8;
const STEPS_PER_HEAP: u64 = 10;
const STEPS_PER_RANGE: u64 = 4;
/// The cost of adding a value to `out_of_reach`, or of removing one.
const STEPS_PER_CHANGE: u64 = 20;

#[derive(Clone, Default)]
pub struct Subtraction {
    /// The amounts outside the long ranges, smallest first.
    amounts: Vec<u32>,
    /// How many of `amounts` are no larger than the current heap.
    fitting: usize,
    long_ranges: Vec<(u32, u32)>,
    /// Indexed by value: the last heap from which one of `amounts` led to that value. Stamping with
    /// the heap avoids clearing the array for each heap.
    seen_from: Vec<u32>,
    /// Indexed by value: how many takes in the long ranges lead from the current heap to that
    /// value.
    in_reach: Vec<u32>,
    /// The values whose count in `in_reach` is 0, which are the candidates for the mex.
    out_of_reach: BTreeSet<u32>,
}

impl Subtraction {
    pub fn new(ranges: impl Iterator<Item = RangeInclusive<u64>>) -> Self {
        // The memory limit keeps heaps below this, so larger amounts never fit.
        let clamp = |amount: u64| u32::try_from(amount).unwrap_or(u32::MAX);
        let mut game = Self::default();
        for (first, last) in ranges.map(RangeInclusive::into_inner) {
            if last - first >= LONG_RANGE - 1 {
                game.long_ranges.push((clamp(first), clamp(last)));
            } else {
                game.amounts.extend((first..=last).map(clamp));
            }
        }
        game
    }

    /// Allows one more amount, which must be larger than all the others. Call it just before
    /// computing the heap of that size.
    pub fn allow(&mut self, amount: u64) {
        self.amounts.push(amount as u32);
    }

    pub fn has_an_amount(&self) -> bool {
        !self.amounts.is_empty()
    }

    /// A lower bound on the steps for each further heap.
    pub fn min_steps(&self) -> u64 {
        STEPS_PER_HEAP + self.fitting as u64 * 2 / 3
    }

    pub fn bytes(&self) -> usize {
        4 * (self.seen_from.len() + self.in_reach.len() + 2 * self.out_of_reach.len())
    }

    /// The Grundy value of the heap of `values.len()` stones. Call it for every heap in order.
    pub fn mex<V: StoredValue>(&mut self, values: &[V]) -> Mex {
        let heap = values.len() as u32;
        let mut steps = 0;
        while values.last().is_some_and(|last| last.index() >= self.seen_from.len()) {
            self.out_of_reach.insert(self.seen_from.len() as u32);
            self.seen_from.push(0);
            self.in_reach.push(0);
            steps += 8 * STEPS_PER_BYTE;
        }
        steps += self.slide(values);
        self.fitting += usize::from(self.amounts.get(self.fitting) == Some(&heap));
        let seen_from = &mut self.seen_from[..];
        for &amount in &self.amounts[..self.fitting] {
            seen_from[values[(heap - amount) as usize].index()] = heap;
        }
        let unseen = |&value: &u32| {
            steps += 1;
            seen_from[value as usize] != heap
        };
        let unused = seen_from.len() as u32;
        let least = if self.long_ranges.is_empty() {
            (0..unused).find(unseen)
        } else {
            self.out_of_reach.iter().copied().find(unseen)
        };
        Mex { value: least.unwrap_or(unused), steps: steps + self.min_steps() }
    }

    /// Advances the window of each long range by one heap, and returns the steps used.
    fn slide<V: StoredValue>(&mut self, values: &[V]) -> u64 {
        let heap = values.len() as u32;
        let mut steps = 0;
        for &(first, last) in self.long_ranges.iter().take_while(|range| range.0 <= heap) {
            steps += STEPS_PER_RANGE;
            let entering = values[(heap - first) as usize];
            self.in_reach[entering.index()] += 1;
            if self.in_reach[entering.index()] == 1 {
                self.out_of_reach.remove(&entering.into());
                steps += STEPS_PER_CHANGE;
            }
            if last < heap {
                let leaving = values[(heap - last - 1) as usize];
                self.in_reach[leaving.index()] -= 1;
                if self.in_reach[leaving.index()] == 0 {
                    self.out_of_reach.insert(leaving.into());
                    steps += STEPS_PER_CHANGE;
                }
            }
        }
        steps
    }
}
