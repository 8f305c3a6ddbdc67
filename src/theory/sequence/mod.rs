//! The Grundy values of one heap, size by size, until they provably repeat.
//!
//! `docs/grundy-tables.md` gives the method and its reasons.

mod counting;
mod every_cut;
mod marks;
mod method;
mod period;
#[cfg(test)]
mod plain;
mod recurrence;
mod scan;
mod sparse;
mod splits;
mod splitting;
mod subtraction;
#[cfg(test)]
mod tests;
mod values;
mod vectors;

use std::ops::Range;

pub use method::Entries;
pub use period::Period;
pub use recurrence::Recurrence;

use super::budget::{Budget, STEPS_PER_BYTE};
use super::error::SolveError;
use method::Method;
use period::{Theorem, Verdict};
use values::{Values, at_any_width};
use vectors::Vectors;

/// The values found so far for one recurrence. It grows on demand, and stops growing once a period
/// is proved, since every heap is known from then on.
#[derive(Clone)]
pub struct Sequence {
    rule: Recurrence,
    entries: Entries,
    method: Method,
    values: Values,
    largest: u32,
    period: Option<Period>,
    /// The next heap is not tame, so a sequence of worths ends here.
    has_ended: bool,
    /// With fewer values than this, no period can be proved.
    earliest_proof: u64,
    /// How many values there will be at the next search for a period.
    next_search: u64,
}

impl Sequence {
    pub fn new(rule: &Recurrence, entries: Entries) -> Self {
        Self::with_vectors(rule, entries, Vectors::widest())
    }

    fn with_vectors(rule: &Recurrence, entries: Entries, vectors: Vectors) -> Self {
        let earliest_proof = Theorem::of(rule).map_or(u64::MAX, Theorem::fewest_values);
        Self {
            rule: rule.clone(),
            entries,
            method: Method::new(rule, entries, vectors),
            values: Values::default(),
            largest: 0,
            period: None,
            has_ended: false,
            earliest_proof,
            next_search: earliest_proof,
        }
    }

    /// Known for the heaps computed so far, and for all once a period is proved.
    pub fn value(&self, heap: u64) -> Option<u64> {
        let heap = match self.period {
            Some(Period { start, length }) if heap >= self.values.count() => {
                start + (heap - start) % length
            }
            _ => heap,
        };
        self.values.get(usize::try_from(heap).ok()?).map(u64::from)
    }

    pub fn largest_value(&self) -> u64 {
        self.largest.into()
    }

    /// How many ways to split `stones`, with one of `lefts` on the smaller side, give values that
    /// fit. The heap that they come from must be known.
    pub fn count_splits(
        &self,
        stones: u64,
        lefts: Range<u64>,
        fits: impl Fn(u32, u32) -> bool,
    ) -> u64 {
        at_any_width!(&self.values, values => counting::count_splits(values, self.period, stones, lefts, fits))
    }

    /// The memory that it takes however few values it has.
    pub fn least_bytes(&self) -> usize {
        size_of::<Self>() + self.method.least_bytes()
    }

    pub fn recurrence(&self) -> &Recurrence {
        &self.rule
    }

    pub fn entries(&self) -> Entries {
        self.entries
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Whether growing to this heap proves a period, whatever has been computed beyond it.
    pub fn proves_a_period_by(&self, heap: u64) -> bool {
        self.period.is_some() && heap + 1 >= self.values.count()
    }

    /// Whether growing could tell any more about the heap.
    pub fn falls_short_of(&self, heap: u64) -> bool {
        self.period.is_none() && !self.has_ended && self.values.count() <= heap
    }

    /// Whether enough values could prove a period, if there is one.
    pub fn may_prove_period(&self) -> bool {
        Theorem::of(&self.rule).is_some()
    }

    /// Computes as far as heap `last`, or a period. What is done before a refusal is kept, and the
    /// work is the same however it is split between calls.
    pub fn grow_to(&mut self, last: u64, budget: &mut Budget) -> Result<(), SolveError> {
        while self.falls_short_of(last) {
            let wanted = last.saturating_add(1);
            let (known, stop) = (self.values.count(), self.next_search.min(wanted));
            // Most games that are not tame show it at once, however large the heap.
            if self.entries != Entries::Worths || known > 0 {
                self.foresee(stop, budget)?;
            }
            budget.reach(known, wanted);
            // Short stretches keep the progress and the forecast fresh.
            self.add_values(stop.min(known + 256) - known, budget)?;
            if self.values.count() >= self.next_search {
                self.search_for_period(budget)?;
            }
        }
        Ok(())
    }

    /// The same for a table, which ends with one more search for a period.
    pub fn extend_to(&mut self, last: u64, budget: &mut Budget) -> Result<(), SolveError> {
        self.grow_to(last, budget)?;
        self.search_for_period(budget)
    }

    /// Refuses at once if having `count` values is certain to take too much.
    fn foresee(&self, count: u64, budget: &Budget) -> Result<(), SolveError> {
        let ((steps, bytes), width) = (self.method.costs(), self.values.width());
        let more = u128::from(count.saturating_sub(self.values.count()));
        // The search for a period needs room of its own.
        let held = u128::from(count) * u128::from(width + 2) + bytes as u128;
        budget.foresee(more * u128::from(steps + STEPS_PER_BYTE * width), held)
    }

    fn add_values(&mut self, count: u64, budget: &mut Budget) -> Result<(), SolveError> {
        for _ in 0..count {
            let Self { method, rule, entries, .. } = self;
            let Some(mex) =
                at_any_width!(&self.values, known => method.next(rule, *entries, known))?
            else {
                self.has_ended = true;
                break;
            };
            self.values.push(mex.value);
            self.largest = self.largest.max(mex.value);
            budget.spend(mex.steps + STEPS_PER_BYTE * self.values.width())?;
        }
        Ok(())
    }

    fn search_for_period(&mut self, budget: &mut Budget) -> Result<(), SolveError> {
        let known = self.values.count();
        let possible = self.period.is_none() && known >= self.earliest_proof;
        let Some(theorem) = Theorem::of(&self.rule).filter(|_| possible) else { return Ok(()) };
        match at_any_width!(&self.values, values => theorem.search(values, budget))? {
            Verdict::Proved(period) => self.period = Some(period),
            Verdict::NotBefore(count) => {
                self.earliest_proof = count;
                self.next_search = count.max(known + theorem.least_wait(known));
            }
        }
        Ok(())
    }
}
