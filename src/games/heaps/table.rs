//! The value of a single heap of each size.

use std::ops::Range;
use std::sync::Arc;

use super::range::TakeRange;
use crate::theory::{Budget, Cache, Entries, Recurrence, Sequence, SolveError, TameValue};

/// The values of single heaps, by a formula or from a computed sequence.
pub enum HeapTable {
    Range(TakeRange),
    Sequence(Arc<Sequence>),
}

impl HeapTable {
    /// A table of `entries` for every heap up to `largest`. A table of tame values stops short at
    /// the first heap that is not tame, which [`Self::reaches`] tells.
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
        let sequence = cache.get_or_extend((rule.clone(), entries), budget, |kept, budget| {
            let sequence = match kept {
                Some(sequence) => sequence,
                None => {
                    let new = Sequence::new(&rule, entries);
                    budget.keep(new.base_bytes())?;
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

    /// The value of one heap. Its `is_swap` is valid only in a table of tame values, or for a
    /// subtraction game, where the swaps are the heaps of value 0 and 1.
    pub fn of_heap(&self, size: u64) -> TameValue {
        match self {
            Self::Range(range) => TameValue::of_a_nim_heap(range.value(size)),
            Self::Sequence(sequence) if sequence.entries() == Entries::TameValues => {
                TameValue::unpacked(entry(sequence, size))
            }
            Self::Sequence(sequence) => TameValue::of_a_nim_heap(entry(sequence, size).into()),
        }
    }

    /// The first full period of sizes for the left side of a split. A longer left side gives the
    /// same values as one of these. The range is empty, and starts at `u64::MAX`, without a period.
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
