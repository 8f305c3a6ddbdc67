//! What is known about one heap of each size.

use std::ops::Range;
use std::sync::Arc;

use super::range::TakeRange;
use crate::theory::{Budget, Cache, Entries, Recurrence, Sequence, SolveError, TameValue};

/// It reaches every heap of the game that it was made for.
pub(super) enum HeapTable {
    Range(TakeRange),
    Sequence(Arc<Sequence>),
}

impl HeapTable {
    /// As far as the `largest` heap, or the first that has no such entry.
    pub fn new(
        rule: Recurrence,
        entries: Entries,
        largest: u64,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        if let Some(range) = TakeRange::of(&rule) {
            return Ok(Self::Range(range));
        }
        let sequence = cache.updated((rule.clone(), entries), budget, |kept, budget| {
            let sequence = match kept {
                Some(sequence) => sequence,
                None => {
                    let new = Sequence::new(&rule, entries);
                    budget.keep(new.least_bytes())?;
                    kept.insert(new.into())
                }
            };
            if sequence.falls_short_of(largest) {
                Arc::make_mut(sequence).grow_to(largest, budget)?;
            }
            Ok(sequence.clone())
        });
        sequence.map(Self::Sequence)
    }

    pub fn reaches(&self, size: u64) -> bool {
        !matches!(self, Self::Sequence(sequence) if sequence.value(size).is_none())
    }

    /// Whether it is a swap holds only for a subtraction game, or for a table of worths.
    pub fn of_heap(&self, size: u64) -> TameValue {
        match self {
            Self::Range(range) => TameValue::of_a_nim_heap(range.value(size)),
            Self::Sequence(sequence) if sequence.entries() == Entries::Worths => {
                TameValue::unpacked(entry(sequence, size))
            }
            Self::Sequence(sequence) => TameValue::of_a_nim_heap(entry(sequence, size).into()),
        }
    }

    /// The left sides whose results the longer ones only repeat, both sides being in the period.
    pub fn repeating(&self) -> Range<u64> {
        let period = if let Self::Sequence(sequence) = self { sequence.period() } else { None };
        period.map_or(u64::MAX..u64::MAX, |period| {
            period.start.max(1)..period.start.max(1) + period.length
        })
    }
}

pub(super) fn entry(sequence: &Sequence, size: u64) -> u32 {
    sequence.value(size).expect("solving the start computed every smaller heap") as u32
}
