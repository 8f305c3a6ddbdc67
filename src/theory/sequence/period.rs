//! Proofs that values repeat for ever.

use super::recurrence::Recurrence;
use super::values::Value;
use crate::theory::budget::Budget;
use crate::theory::error::SolveError;

const STEPS_PER_LENGTH: u64 = 5;
const LENGTHS_PER_CHARGE: usize = 1 << 12;

/// From heap `start` on, values repeat every `length` heaps. Both are the least possible.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

pub enum Verdict {
    Proved(Period),
    /// No proof is possible with fewer values than this.
    NotBefore(u64),
}

/// Says how long a repetition must last to go on for ever.
#[derive(Clone, Copy)]
pub enum Theorem {
    /// Each value follows from the `largest_take` before it, so a repeat of that many is final.
    Subtraction { largest_take: u64 },
    /// Guy and Smith's: once the larger side of every split lies a whole period past the start,
    /// taking a period off that side matches the moves of two heaps one to one.
    Octal { largest_take: u64 },
}

impl Theorem {
    /// For unequal splits none is known, and a condition may allow anything further on.
    pub fn of(rule: &Recurrence) -> Option<Self> {
        match rule {
            Recurrence::Amounts(amounts) => {
                amounts.largest().map(|largest_take| Self::Subtraction { largest_take })
            }
            Recurrence::Code(code) => Some(Self::Octal { largest_take: code.largest_take() }),
            Recurrence::Condition(_) | Recurrence::UnequalSplit => None,
        }
    }

    /// How many values, from heap 0 on, must keep to the period to prove it.
    fn values_needed(self, Period { start, length }: Period) -> u64 {
        match self {
            Self::Subtraction { largest_take } => start + length + largest_take,
            // A side of a split is never empty. Counting from 0 would give 0.4 a period of 1.
            Self::Octal { largest_take } => 2 * (start.max(1) + length) + largest_take,
        }
    }

    /// What the earliest and shortest period of all would need.
    pub fn fewest_values(self) -> u64 {
        self.values_needed(Period { start: 0, length: 1 })
    }

    /// How many more values should come before another search. A subtraction game is never
    /// more than its largest take from a proof, and searching that often would be quadratic.
    pub fn least_wait(self, known: u64) -> u64 {
        match self {
            Self::Subtraction { .. } => known / 2,
            Self::Octal { .. } => known / 64,
        }
    }

    /// No run of repeated values is longer than this unless it proves a period.
    fn longest_idle_run(self, known: u64) -> u64 {
        match self {
            Self::Subtraction { largest_take } => largest_take,
            Self::Octal { largest_take } => (known + largest_take) / 2 + 2,
        }
    }

    /// Tries every length, shortest first, in linear time: the Z-algorithm, run backwards, gives
    /// for each how many of the last values equal those a length before them.
    pub fn search<V: Value>(
        self,
        values: &[V],
        budget: &mut Budget,
    ) -> Result<Verdict, SolveError> {
        let known = values.len();
        let back = |index: usize| values[known - 1 - index];
        // Only lengths inside an earlier run are looked up again.
        let kept = self.longest_idle_run(known as u64).min(known as u64) as usize;
        let mut runs = Vec::with_capacity(kept);
        // The run that reaches furthest back: its length of period, and where it stops.
        let (mut furthest, mut reach) = (0, 0);
        let mut earliest = self.values_needed(Period { start: 0, length: known as u64 });
        for length in 1..known {
            if length % LENGTHS_PER_CHARGE == 0 {
                budget.spend(STEPS_PER_LENGTH * LENGTHS_PER_CHARGE as u64)?;
            }
            let mut run = 0;
            if length < reach {
                run = (runs[length - furthest - 1] as usize).min(reach - length);
            }
            while length + run < known && back(run) == back(length + run) {
                run += 1;
            }
            if length + run > reach {
                (furthest, reach) = (length, length + run);
            }
            if runs.len() < kept {
                runs.push(run as u32);
            }
            let period = Period { start: (known - length - run) as u64, length: length as u64 };
            // More values can only move a length's start up, so this stays a lower bound.
            earliest = earliest.min(self.values_needed(period));
            if earliest <= known as u64 {
                return Ok(Verdict::Proved(period));
            }
        }
        Ok(Verdict::NotBefore(earliest))
    }
}
