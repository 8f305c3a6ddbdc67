//! The library's public error for a position that is not solved.

use crate::i18n::{Message, msg};
use crate::theory::SolveError;

/// Why a position was not solved. The solver never guesses instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.cause())]
#[non_exhaustive]
pub enum Refusal {
    /// It needs more than the work budget, which is a few seconds' worth of steps.
    OverBudget,
    /// Its tables would not fit in memory, whatever the budget.
    OverMemory,
    /// The work was cancelled.
    Cancelled,
    /// A number in its condition on the take does not fit in 64 bits.
    Overflow,
}

impl Refusal {
    /// Converts the solver's error. The library always uses the standard budget, which charges for
    /// memory too, so anything that is over the memory limit is also over the budget.
    pub(super) fn of(unsolved: SolveError) -> Self {
        match unsolved {
            SolveError::OverBudget | SolveError::OverMemory => Self::OverBudget,
            SolveError::Cancelled => Self::Cancelled,
            SolveError::Overflow(_) => Self::Overflow,
        }
    }

    fn cause(self) -> Message {
        match self {
            Self::OverBudget => SolveError::OverBudget.cause(),
            Self::OverMemory => SolveError::OverMemory.cause(),
            Self::Cancelled => SolveError::Cancelled.cause(),
            Self::Overflow => msg!("condition-overflow-somewhere"),
        }
    }
}
