//! Chooses how the entry of each heap is found from those before it.

use super::every_cut::EveryCut;
use super::recurrence::Recurrence;
use super::splitting::Splitting;
use super::subtraction::Subtraction;
use super::values::{Mex, Value};
use super::vectors::Vectors;
use crate::rules::Overflow;

/// What a sequence holds for each heap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Entries {
    GrundyValues,
    /// 0 for a loss and 1 for a win. It is for games that never split a heap.
    MisereOutcomes,
    /// Each heap's packed [`TameValue`](crate::theory::Worth), up to the first that is not tame.
    Worths,
}

#[derive(Clone)]
pub enum Method {
    Subtraction(Subtraction),
    Splitting(Splitting),
    EveryCut(EveryCut),
}

impl Method {
    pub fn new(rule: &Recurrence, entries: Entries, vectors: Vectors) -> Self {
        match rule {
            _ if entries == Entries::Worths => Self::EveryCut(EveryCut::default()),
            Recurrence::Amounts(amounts) => Self::Subtraction(Subtraction::new(amounts.ranges())),
            // Its amounts are found as the heaps grow.
            Recurrence::Condition(_) if rule.is_subtraction() => {
                Self::Subtraction(Subtraction::default())
            }
            Recurrence::Condition(_) => Self::EveryCut(EveryCut::default()),
            Recurrence::Code(code) => Self::Splitting(Splitting::octal(code, vectors)),
            Recurrence::UnequalSplit => Self::Splitting(Splitting::unequal(vectors)),
        }
    }

    /// The memory that it takes however few heaps it has seen.
    pub fn least_bytes(&self) -> usize {
        if let Self::Splitting(method) = self { method.least_bytes() } else { 0 }
    }

    /// The steps that each further heap costs at least, and the bytes in use.
    pub fn costs(&self) -> (u64, usize) {
        match self {
            Self::Subtraction(method) => (method.least_steps(), method.bytes()),
            Self::Splitting(method) => (method.least_steps(), method.bytes()),
            Self::EveryCut(method) => (method.least_steps(), method.bytes()),
        }
    }

    /// The entry of the heap after those `known`, unless it has none.
    #[inline]
    pub fn next<V: Value>(
        &mut self,
        rule: &Recurrence,
        entries: Entries,
        known: &[V],
    ) -> Result<Option<Mex>, Overflow> {
        let (heap, mut steps) = (known.len() as u64, 0);
        let mut mex = match self {
            Self::Subtraction(method) => {
                if let Recurrence::Condition(takes) = rule
                    && takes.amounts().contains(heap)
                    && takes.condition().holds(heap, heap, &mut steps)?
                {
                    method.allow(heap);
                }
                method.mex(known)
            }
            Self::Splitting(method) => method.mex(known),
            Self::EveryCut(method) if entries == Entries::Worths => {
                return method.worth(rule, known);
            }
            Self::EveryCut(method) => method.mex(rule, known)?,
        };
        if entries == Entries::MisereOutcomes {
            let has_cut = || match &*self {
                Self::Subtraction(method) if matches!(rule, Recurrence::Condition(_)) => {
                    method.has_an_amount()
                }
                _ => rule.has_cut(heap),
            };
            mex.value = u32::from(mex.value > 0 || !has_cut());
        }
        Ok(Some(Mex { steps: mex.steps + steps, ..mex }))
    }
}
