//! The work budget. It is counted in steps of about a nanosecond and not by the clock, so that
//! every machine refuses the same positions.

use super::error::SolveError;

pub const STEP_LIMIT: u64 = 3_000_000_000;
/// Little enough to do between two frames.
const BRIEF: u64 = 30_000_000;
const STEPS_BETWEEN_REPORTS: u64 = 10_000_000;
const MAX_MEMORY: u128 = 4 << 30;
/// Memory is charged for as steps too, so that the budget bounds both.
pub const STEPS_PER_BYTE: u64 = 10;

/// How much work the user allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BudgetLimit {
    Budget,
    /// Only memory sets a limit.
    Lifted,
}

/// Is told now and then what fraction is done, and answers whether to go on.
type Watcher = Box<dyn FnMut(f64) -> bool + Send>;

/// The account of one piece of work. Whatever may take long says what it expects to need and pays
/// as it goes, and is refused or cancelled through the result.
pub struct Budget {
    spent: u64,
    limit: u64,
    /// The bytes that stay in use until the work is over.
    kept: u128,
    /// Whether some of what is spent was for things that earlier work left.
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

    /// Cancels itself as soon as it turns out to be long. What is known to be too much is still
    /// refused as such.
    pub fn if_quick(self) -> Self {
        self.watched(|_| false)
    }

    pub fn watched(self, watcher: impl FnMut(f64) -> bool + Send + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Refuses at once what is known to need more than is left. Memory comes first, since lifting
    /// the budget would not help with that.
    pub fn foresee(&self, steps: u128, bytes: u128) -> Result<(), SolveError> {
        if bytes.saturating_add(self.kept) > MAX_MEMORY {
            return Err(SolveError::OverMemory);
        }
        if self.limit < u64::MAX && steps > (self.limit - self.spent).into() {
            return Err(SolveError::OverBudget);
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays what it cost to make something that earlier work left. That takes no time.
    pub fn reuse(&mut self, steps: u64) -> Result<(), SolveError> {
        self.has_reused |= steps > 0;
        self.foresee(steps.into(), 0)?;
        self.spent = self.spent.saturating_add(steps);
        self.next_report = self.next_report.saturating_add(steps);
        Ok(())
    }

    /// Gives an `attempt` the whole budget, and the same result whatever is `kept` from earlier.
    ///
    /// What it reuses is paid for in full, so it never gets further than it would from nothing. It
    /// may have paid for more than it needs, so after a refusal it tries again from nothing.
    pub fn as_if_afresh<K, T>(
        &mut self,
        kept: &mut K,
        nothing: impl FnOnce() -> K,
        attempt: impl Fn(&mut K, &mut Self) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        self.start_again();
        match attempt(kept, self) {
            Err(refusal) if refusal.is_a_limit() && self.has_reused => {
                let mut fresh = nothing();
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

    /// Lowers the budget for one `attempt`.
    pub fn at_most<T>(&mut self, steps: u64, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.start_again();
        self.limit = limit.min(steps);
        let result = attempt(self);
        self.limit = limit;
        result
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), SolveError> {
        self.foresee(steps.into(), 0)?;
        self.spent = self.spent.saturating_add(steps);
        if self.spent >= self.next_report {
            self.next_report = self.spent.saturating_add(STEPS_BETWEEN_REPORTS);
            // The work ends with the table or with the budget, whichever is nearer.
            let done = self.done.max(self.spent as f64 / self.limit as f64);
            if self.watcher.as_mut().is_some_and(|go_on| !go_on(done)) {
                return Err(SolveError::Cancelled);
            }
        }
        Ok(())
    }

    /// Pays for memory that adds up, as the tables of a sum's parts do.
    pub fn keep(&mut self, bytes: usize) -> Result<(), SolveError> {
        self.kept += bytes as u128;
        self.spend(bytes as u64 * STEPS_PER_BYTE)
    }

    /// Notes how far the table at hand has got.
    pub fn reach(&mut self, row: u64, rows: u64) {
        self.done = row as f64 / rows.max(1) as f64;
    }
}
