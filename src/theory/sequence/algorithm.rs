//! Chooses the algorithm that computes each heap's entry from those of the smaller heaps.

use super::every_cut::EveryCut;
use super::recurrence::Recurrence;
use super::splitting::Splitting;
use super::subtraction::Subtraction;
use super::values::{Mex, StoredValue};
use super::vectors::Vectors;
use crate::rules::Overflow;

/// What a sequence holds for each heap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Entries {
    GrundyValues,
    /// 0 for a loss and 1 for a win. It is for games that never split a heap.
    MisereOutcomes,
    /// Each heap's packed [`TameValue`](crate::theory::TameValue). The table ends before the first
    /// heap that is not tame.
    TameValues,
}

#[derive(Clone)]
pub enum Algorithm {
    Subtraction(Subtraction),
    Splitting(Splitting),
    EveryCut(EveryCut),
}

impl Algorithm {
    pub fn new(rule: &Recurrence, entries: Entries, vectors: Vectors) -> Self {
        match rule {
            _ if entries == Entries::TameValues => Self::EveryCut(EveryCut::default()),
            Recurrence::Amounts(amounts) => Self::Subtraction(Subtraction::new(amounts.ranges())),
            // Start with no amounts. `next` tests each amount when the heap reaches that size.
            Recurrence::Condition(_) if rule.is_subtraction() => {
                Self::Subtraction(Subtraction::default())
            }
            Recurrence::Condition(_) => Self::EveryCut(EveryCut::default()),
            Recurrence::Code(code) => Self::Splitting(Splitting::octal(code, vectors)),
            Recurrence::UnequalSplit => Self::Splitting(Splitting::unequal(vectors)),
        }
    }

    /// The memory that the algorithm needs before any heap is computed.
    pub fn base_bytes(&self) -> usize {
        if let Self::Splitting(algorithm) = self { algorithm.base_bytes() } else { 0 }
    }

    /// A lower bound on the steps for each further heap, and the bytes of memory in use.
    pub fn costs(&self) -> (u64, usize) {
        match self {
            Self::Subtraction(algorithm) => (algorithm.min_steps(), algorithm.bytes()),
            Self::Splitting(algorithm) => (algorithm.min_steps(), algorithm.bytes()),
            Self::EveryCut(algorithm) => (algorithm.min_steps(), algorithm.bytes()),
        }
    }

    /// Computes the entry for the heap of `known.len()` stones. Returns `None` if the entries are
    /// tame values and that heap is not tame.
    #[inline]
    pub fn next<V: StoredValue>(
        &mut self,
        rule: &Recurrence,
        entries: Entries,
        known: &[V],
    ) -> Result<Option<Mex>, Overflow> {
        let (heap, mut steps) = (known.len() as u64, 0);
        let mut mex = match self {
            Self::Subtraction(algorithm) => {
                if let Recurrence::Condition(takes) = rule
                    && takes.amounts().contains(heap)
                    && takes.condition().holds(heap, heap, &mut steps)?
                {
                    algorithm.allow(heap);
                }
                algorithm.mex(known)
            }
            Self::Splitting(algorithm) => algorithm.mex(known),
            Self::EveryCut(algorithm) if entries == Entries::TameValues => {
                return algorithm.tame_value(rule, known);
            }
            Self::EveryCut(algorithm) => algorithm.mex(rule, known)?,
        };
        // The entries are 0 and 1, so the mex is positive exactly if some move leads to a loss. In
        // misère play, a heap with no move is a win too.
        if entries == Entries::MisereOutcomes {
            let has_cut = || match &*self {
                Self::Subtraction(algorithm) if matches!(rule, Recurrence::Condition(_)) => {
                    algorithm.has_an_amount()
                }
                _ => rule.has_cut(heap),
            };
            mex.value = u32::from(mex.value > 0 || !has_cut());
        }
        Ok(Some(Mex { steps: mex.steps + steps, ..mex }))
    }
}
