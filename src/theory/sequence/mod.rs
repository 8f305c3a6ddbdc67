//! The Grundy values of a single heap, computed size by size until they provably repeat.
//!
//! [`Sequence`] holds the table for one [`Recurrence`]. It gets each new value from one of three
//! algorithms, which `algorithm.rs` chooses between:
//!
//! - `subtraction.rs`, for subtraction games;
//! - `splitting.rs`, for octal games and Grundy's game;
//! - `every_cut.rs`, which tries every move, for all other cases.
//!
//! From time to time, `period.rs` checks whether the table proves a period. `tests/plain.rs` has the
//! definition as a plain loop, and the tests compare the rest with it.
//!
//! There is one thread, because each heap needs the one before it, and in a sparse game a heap
//! takes about as long as a handover between cores.
//!
//! Work is counted from the splits read and the bytes stored, in strides that do not depend on the
//! width of the processor's vectors, so every machine refuses the same positions. A position is
//! refused early if the heaps up to it, or up to the next search for a period, already cost more
//! than is left.
//!
//! A *cut* is a move in one heap: it *takes* some stones and leaves a left and a right side, of
//! which the left is the smaller and may be empty. A *split* is a cut where neither side is empty.
//! *Steps* are the unit of work of a [`Budget`].

mod algorithm;
mod counting;
mod every_cut;
mod marks;
mod period;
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

pub use algorithm::Entries;
pub use period::Period;
pub use recurrence::Recurrence;

use super::budget::{Budget, STEPS_PER_BYTE};
use super::error::SolveError;
use algorithm::Algorithm;
use period::{PeriodSearch, Theorem};
use values::{ValueVec, at_any_width};
use vectors::Vectors;

/// The values found so far for one recurrence. It grows on demand, and stops growing once a period
/// is proved, since every heap is known from then on.
#[derive(Clone)]
pub struct Sequence {
    rule: Recurrence,
    entries: Entries,
    algorithm: Algorithm,
    values: ValueVec,
    largest: u32,
    period: Option<Period>,
    /// Set when a table of tame values reaches a heap that is not tame, and so cannot grow further.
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
        let earliest_proof = Theorem::of(rule).map_or(u64::MAX, Theorem::min_values);
        Self {
            rule: rule.clone(),
            entries,
            algorithm: Algorithm::new(rule, entries, vectors),
            values: ValueVec::default(),
            largest: 0,
            period: None,
            has_ended: false,
            earliest_proof,
            next_search: earliest_proof,
        }
    }

    /// The entry for `heap`. Returns `None` if it is past the table and no period has been proved.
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

    /// Counts the ways to split `stones` in two where the size of the left side is in `lefts` and
    /// `fits` accepts the entries of the two sides. [`Self::value`] must know all those sides.
    pub fn count_splits(
        &self,
        stones: u64,
        lefts: Range<u64>,
        fits: impl Fn(u32, u32) -> bool,
    ) -> u64 {
        at_any_width!(&self.values, values => counting::count_splits(values, self.period, stones, lefts, fits))
    }

    /// The memory that the sequence needs before any values are stored.
    pub fn base_bytes(&self) -> usize {
        size_of::<Self>() + self.algorithm.base_bytes()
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

    /// Whether a period was proved using only the heaps up to `heap`. Unlike [`Self::period`], this
    /// does not count a proof that needed the table to grow further for some earlier position.
    pub fn proves_a_period_by(&self, heap: u64) -> bool {
        self.period.is_some() && heap + 1 >= self.values.count()
    }

    /// Whether the entry for `heap` is still unknown, and the table can grow towards it.
    pub fn falls_short_of(&self, heap: u64) -> bool {
        self.period.is_none() && !self.has_ended && self.values.count() <= heap
    }

    /// Whether a periodicity theorem is known for this rule. Without one, no period is ever proved.
    pub fn may_prove_period(&self) -> bool {
        Theorem::of(&self.rule).is_some()
    }

    /// Computes the entries up to heap `last`, stopping early if a period is proved. If the budget
    /// runs out, the entries so far are kept. The total cost is the same whether the table grows in
    /// one call or in many.
    pub fn grow_to(&mut self, last: u64, budget: &mut Budget) -> Result<(), SolveError> {
        while self.falls_short_of(last) {
            let wanted = last.saturating_add(1);
            let (known, stop) = (self.values.count(), self.next_search.min(wanted));
            // Most games that are not tame show it in their first few heaps, which ends the table.
            // So compute one batch before refusing a large heap as too costly.
            if self.entries != Entries::TameValues || known > 0 {
                self.check_budget(stop, budget)?;
            }
            budget.reach(known, wanted);
            // Work in small batches, so that the progress report and the cost estimate stay up to
            // date.
            self.add_values(stop.min(known + 256) - known, budget)?;
            if self.values.count() >= self.next_search {
                self.search_for_period(budget)?;
            }
        }
        Ok(())
    }

    /// Like [`Self::grow_to`], but ends with a search for a period even if none is due yet. Use it
    /// for a table that is shown, so that any period which its values prove is reported.
    pub fn extend_to(&mut self, last: u64, budget: &mut Budget) -> Result<(), SolveError> {
        self.grow_to(last, budget)?;
        self.search_for_period(budget)
    }

    /// Fails if growing the table to `count` entries is certain to exceed the budget, so that no
    /// time is spent on trying.
    fn check_budget(&self, count: u64, budget: &Budget) -> Result<(), SolveError> {
        let ((steps, bytes), width) = (self.algorithm.costs(), self.values.width());
        let more = u128::from(count.saturating_sub(self.values.count()));
        // The search for a period needs about two more bytes for each entry.
        let held = u128::from(count) * u128::from(width + 2) + bytes as u128;
        budget.foresee(more * u128::from(steps + STEPS_PER_BYTE * width), held)
    }

    fn add_values(&mut self, count: u64, budget: &mut Budget) -> Result<(), SolveError> {
        for _ in 0..count {
            let Self { algorithm, rule, entries, .. } = self;
            let Some(mex) =
                at_any_width!(&self.values, known => algorithm.next(rule, *entries, known))?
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
        if self.period.is_some() || known < self.earliest_proof {
            return Ok(());
        }
        let Some(theorem) = Theorem::of(&self.rule) else { return Ok(()) };
        match at_any_width!(&self.values, values => theorem.search(values, budget))? {
            PeriodSearch::Proved(period) => self.period = Some(period),
            PeriodSearch::NotBefore(count) => {
                self.earliest_proof = count;
                self.next_search = count.max(known + theorem.min_wait(known));
            }
        }
        Ok(())
    }
}
