//! Finds a period in a table of values, and proves that it continues for ever.

use super::recurrence::Recurrence;
use super::values::StoredValue;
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

/// The result of searching a table for a period.
pub enum PeriodSearch {
    Proved(Period),
    /// No proof is possible with fewer values than this.
    NotBefore(u64),
}

/// A periodicity theorem. It says for how many heaps a repetition must be observed before it is
/// certain to continue for ever.
#[derive(Clone, Copy)]
pub enum Theorem {
    /// Each value depends only on the `largest_take` values before it. Once that many values in a
    /// row repeat, all later ones do.
    Subtraction { largest_take: u64 },
    /// The theorem of Guy and Smith. In a large enough heap, the larger side of every split is at
    /// least one period past the start of the repetition. Shortening that side by a period keeps
    /// its value, so the heap has the same option values as the heap one period smaller.
    Octal { largest_take: u64 },
}

impl Theorem {
    /// The theorem that applies to `rule`. None is known for unequal splits. None can exist for a
    /// condition, which may allow quite different moves in larger heaps.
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
            // A side of a split is never empty, so the start counts as at least 1. Otherwise the
            // first values of the game 0.4, all 0, would wrongly prove a period of 1.
            Self::Octal { largest_take } => 2 * (start.max(1) + length) + largest_take,
        }
    }

    /// The fewest values with which any period could be proved.
    pub fn min_values(self) -> u64 {
        self.values_needed(Period { start: 0, length: 1 })
    }

    /// How many values to add, at least, between two searches. A failed search of a subtraction
    /// game always says that about `largest_take` more values might be enough, and searching that
    /// often would take quadratic time.
    pub fn min_wait(self, known: u64) -> u64 {
        match self {
            Self::Subtraction { .. } => known / 2,
            Self::Octal { .. } => known / 64,
        }
    }

    /// An upper bound on a run (see [`Self::search`]) that does not prove a period, in a table of
    /// `known` values. It limits how many runs the search has to remember.
    fn max_run_without_proof(self, known: u64) -> u64 {
        match self {
            Self::Subtraction { largest_take } => largest_take,
            Self::Octal { largest_take } => (known + largest_take) / 2 + 2,
        }
    }

    /// Finds the shortest period that `values` prove, in linear time.
    ///
    /// The *run* of a candidate length is how many values at the end of the table equal the value
    /// that length before them. It tells where that period would start. The runs of all lengths are
    /// the Z-function of the reversed table, so this is the Z-algorithm.
    pub fn search<V: StoredValue>(
        self,
        values: &[V],
        budget: &mut Budget,
    ) -> Result<PeriodSearch, SolveError> {
        let known = values.len();
        let back = |index: usize| values[known - 1 - index];
        // The algorithm only looks up the runs of lengths that are shorter than some earlier run,
        // so the others need not be stored.
        let kept = self.max_run_without_proof(known as u64).min(known as u64) as usize;
        let mut runs = Vec::with_capacity(kept);
        // The Z-box: the length whose match reaches furthest back from the end of the table, and
        // how far back it reaches.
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
            // More values can only move the start of this period later, so no proof is possible
            // with fewer than `earliest` values.
            earliest = earliest.min(self.values_needed(period));
            if earliest <= known as u64 {
                return Ok(PeriodSearch::Proved(period));
            }
        }
        Ok(PeriodSearch::NotBefore(earliest))
    }
}
