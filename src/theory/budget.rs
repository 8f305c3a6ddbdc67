//! The work budget. It is counted in steps of about a nanosecond and not by the clock, so that
//! every machine refuses the same positions.

use super::error::SolveError;

pub const STEP_LIMIT: u64 = 3_000_000_000;
/// A budget that is small enough to spend between two frames without a visible pause.
const BRIEF: u64 = 30_000_000;
const STEPS_BETWEEN_REPORTS: u64 = 10_000_000;
const MAX_MEMORY: u128 = 4 << 30;
/// Memory is charged as steps too, so that one limit bounds both time and memory.
pub const STEPS_PER_BYTE: u64 = 10;

/// How much work the user allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BudgetLimit {
    Budget,
    /// Only memory sets a limit.
    Lifted,
}

/// A callback that is told now and then what fraction is done. It returns `false` to cancel.
type Watcher = Box<dyn FnMut(f64) -> bool + Send>;

/// The steps that one piece of work may still take.
///
/// Any code that may run long calls [`Self::foresee`] with what it expects to need, and then
/// [`Self::spend`] as it goes. Both return an error when the work must stop.
pub struct Budget {
    spent: u64,
    limit: u64,
    /// The bytes that stay in use until the work is over.
    kept: u128,
    /// Whether part of `spent` was charged for cached results, by [`Self::reuse`].
    has_reused: bool,
    done: f64,
    next_report: u64,
    watcher: Option<Watcher>,
}

impl Budget {
    fn up_to(limit: u64) -> Self {
        Self {
            spent: 0,
            limit,
            kept: 0,
            has_reused: false,
            done: 0.0,
            next_report: STEPS_BETWEEN_REPORTS,
            watcher: None,
        }
    }

    pub fn standard() -> Self {
        Self::up_to(STEP_LIMIT)
    }

    pub fn brief() -> Self {
        Self::up_to(BRIEF)
    }

    pub fn unlimited() -> Self {
        Self::up_to(u64::MAX)
    }

    pub fn within(limit: BudgetLimit) -> Self {
        match limit {
            BudgetLimit::Budget => Self::standard(),
            BudgetLimit::Lifted => Self::unlimited(),
        }
    }

    /// Cancels the work at its first progress report, so that only quick work finishes. Work that
    /// is foreseen to be over the budget still fails with that error and not as cancelled.
    pub fn if_quick(self) -> Self {
        self.watched(|_| false)
    }

    pub fn watched(self, watcher: impl FnMut(f64) -> bool + Send + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Fails if work that needs `steps` and `bytes` would not fit, without spending anything.
    /// Memory is checked first, so that the error suggests `--no-limit` only where that could help.
    #[inline]
    pub fn foresee(&self, steps: u128, bytes: u128) -> Result<(), SolveError> {
        if bytes.saturating_add(self.kept) > MAX_MEMORY {
            return Err(SolveError::OverMemory);
        }
        if self.limit < u64::MAX && steps > (self.limit - self.spent).into() {
            return Err(SolveError::OverBudget);
        }
        Ok(())
    }

    /// Like [`Self::foresee`], for memory that [`Self::keep`] is going to charge.
    pub fn foresee_memory(&self, bytes: u128) -> Result<(), SolveError> {
        self.foresee(bytes * u128::from(STEPS_PER_BYTE), bytes)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Charges the original cost of a cached result. No time passes, so no progress is reported.
    pub fn reuse(&mut self, steps: u64) -> Result<(), SolveError> {
        self.has_reused |= steps > 0;
        self.foresee(steps.into(), 0)?;
        self.spent = self.spent.saturating_add(steps);
        self.next_report = self.next_report.saturating_add(steps);
        Ok(())
    }

    /// Runs `attempt` with the whole budget and a cache, `kept`, such that the contents of the
    /// cache cannot change the result.
    ///
    /// Cached results are charged in full, so the cache never lets an attempt get further. It can
    /// make one fail, though, by charging for a larger table than is needed. After such a failure
    /// the attempt is repeated with an empty cache, which `empty` makes.
    pub fn as_if_afresh<K, T>(
        &mut self,
        kept: &mut K,
        empty: impl FnOnce() -> K,
        attempt: impl Fn(&mut K, &mut Self) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        self.start_again();
        match attempt(kept, self) {
            Err(refusal) if refusal.is_a_limit() && self.has_reused => {
                let mut fresh = empty();
                self.start_again();
                let result = attempt(&mut fresh, self)?;
                *kept = fresh;
                Ok(result)
            }
            result => result,
        }
    }

    pub fn start_again(&mut self) {
        self.next_report = self.next_report.saturating_sub(self.spent);
        (self.spent, self.kept, self.has_reused, self.done) = (0, 0, false, 0.0);
    }

    /// Runs `attempt` from zero, with the limit lowered to `steps` if that is less.
    pub fn at_most<T>(&mut self, steps: u64, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.start_again();
        self.limit = limit.min(steps);
        let result = attempt(self);
        self.limit = limit;
        result
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), SolveError> {
        self.foresee(steps.into(), 0)?;
        self.spent = self.spent.saturating_add(steps);
        if self.spent >= self.next_report {
            self.next_report = self.spent.saturating_add(STEPS_BETWEEN_REPORTS);
            // The work ends when it is complete or when the budget runs out, so report whichever
            // of the two is nearer.
            let done = self.done.max(self.spent as f64 / self.limit as f64);
            if self.watcher.as_mut().is_some_and(|go_on| !go_on(done)) {
                return Err(SolveError::Cancelled);
            }
        }
        Ok(())
    }

    /// Charges for memory that stays in use until the work is over.
    #[inline]
    pub fn keep(&mut self, bytes: usize) -> Result<(), SolveError> {
        self.kept += bytes as u128;
        self.spend(bytes as u64 * STEPS_PER_BYTE)
    }

    /// Records that `row` of `rows` is done, for the next progress report.
    pub fn reach(&mut self, row: u64, rows: u64) {
        self.done = row as f64 / rows.max(1) as f64;
    }
}
