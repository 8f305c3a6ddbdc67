//! The Grundy values of one heap, size by size, until they provably repeat.
//!
//! `docs/grundy-tables.md` gives the method and its reasons.

mod marks;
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

pub use period::Period;
pub use recurrence::Recurrence;

use super::work::{Refusal, STEPS_PER_BYTE, Work};
use crate::rules::Ending;
use period::{Theorem, Verdict};
use splitting::Splitting;
use subtraction::Subtraction;
use values::{Mex, Value, Values, at_any_width};
use vectors::Vectors;

/// Finds the value of each heap in turn from those before it.
#[derive(Clone)]
enum Method {
    Subtraction(Subtraction),
    Splitting(Splitting),
}

/// The values found so far for one recurrence. It grows on demand, and stops growing once a period
/// is proved, since every heap is known from then on.
#[derive(Clone)]
pub struct Sequence {
    rule: Recurrence,
    ending: Ending,
    method: Method,
    values: Values,
    period: Option<Period>,
    /// With fewer values than this, no period can be proved.
    earliest_proof: u64,
    /// How many values there will be at the next search for a period.
    next_search: u64,
}

impl Sequence {
    /// Misère play is for games that never split a heap. The values then only tell who wins: 0 is
    /// still a loss and 1 is a win, so the period is that of the outcomes.
    pub fn new(rule: &Recurrence, ending: Ending) -> Self {
        Self::with_vectors(rule, ending, Vectors::widest())
    }

    fn with_vectors(rule: &Recurrence, ending: Ending, vectors: Vectors) -> Self {
        let method = match rule {
            Recurrence::Amounts(amounts) => Method::Subtraction(Subtraction::new(amounts.ranges())),
            Recurrence::Code(code) => Method::Splitting(Splitting::octal(code, vectors)),
            Recurrence::UnequalSplit => Method::Splitting(Splitting::unequal(vectors)),
        };
        let earliest_proof = Theorem::of(rule).map_or(u64::MAX, Theorem::fewest_values);
        Self {
            rule: rule.clone(),
            ending,
            method,
            values: Values::default(),
            period: None,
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

    /// The memory that it takes however few values it has.
    pub fn least_bytes(&self) -> usize {
        let method = match &self.method {
            Method::Subtraction(_) => 0,
            Method::Splitting(method) => method.least_bytes(),
        };
        size_of::<Self>() + method
    }

    pub fn recurrence(&self) -> &Recurrence {
        &self.rule
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Computes until the value of heap `last` is known. What is done before a refusal is kept.
    pub fn extend_to(&mut self, last: u64, work: &mut Work) -> Result<(), Refusal> {
        if self.value(last).is_some() {
            return Ok(());
        }
        let (known, wanted) = (self.values.count(), last.saturating_add(1));
        self.compute(wanted, work)?;
        if self.period.is_some() || self.values.count() < self.earliest_proof {
            return Ok(());
        }
        // A search reads every value, so a run of small extensions must not pay for one each.
        let ahead = self.compute(known + known / 8, work);
        match ahead.and_then(|()| self.search_for_period(work)) {
            Err(Refusal::Cancelled) => Err(Refusal::Cancelled),
            // The heap that was asked for is known, whatever a limit has cut short since.
            _ => Ok(()),
        }
    }

    /// Goes on until there are `wanted` values or a period.
    fn compute(&mut self, wanted: u64, work: &mut Work) -> Result<(), Refusal> {
        while self.period.is_none() && self.values.count() < wanted {
            let known = self.values.count();
            self.foresee(wanted.min(self.next_search), work)?;
            work.reach(known, wanted);
            // Short stretches keep the progress and the forecast fresh.
            for _ in known..wanted.min(self.next_search).min(known + 256) {
                work.spend(self.add_value())?;
            }
            if self.values.count() >= self.next_search {
                self.search_for_period(work)?;
            }
        }
        Ok(())
    }

    /// Refuses at once if having `count` values is certain to take too much.
    fn foresee(&self, count: u64, work: &Work) -> Result<(), Refusal> {
        let (steps, bytes) = match &self.method {
            Method::Subtraction(method) => (method.least_steps(), method.bytes()),
            Method::Splitting(method) => (method.least_steps(), method.bytes()),
        };
        let width = self.values.width();
        let more = u128::from(count.saturating_sub(self.values.count()));
        // The search for a period needs room of its own.
        let held = u128::from(count) * u128::from(width + 2) + bytes as u128;
        work.foresee(more * u128::from(steps + STEPS_PER_BYTE * width), held)
    }

    /// Gives the steps that it took.
    fn add_value(&mut self) -> u64 {
        let Mex { mut value, steps } =
            at_any_width!(&self.values, values => self.method.mex(values));
        if self.ending.is_misere() {
            value = u32::from(value > 0 || !self.rule.has_cut(self.values.count()));
        }
        self.values.push(value);
        steps + STEPS_PER_BYTE * self.values.width()
    }

    fn search_for_period(&mut self, work: &mut Work) -> Result<(), Refusal> {
        let known = self.values.count();
        let possible = self.period.is_none() && known >= self.earliest_proof;
        let Some(theorem) = Theorem::of(&self.rule).filter(|_| possible) else { return Ok(()) };
        match at_any_width!(&self.values, values => theorem.search(values, work))? {
            Verdict::Proved(period) => self.period = Some(period),
            Verdict::NotBefore(count) => {
                self.earliest_proof = count;
                self.next_search = count.max(known + theorem.least_wait(known));
            }
        }
        Ok(())
    }
}

impl Method {
    fn mex<V: Value>(&mut self, values: &[V]) -> Mex {
        match self {
            Self::Subtraction(method) => method.mex(values),
            Self::Splitting(method) => method.mex(values),
        }
    }
}
