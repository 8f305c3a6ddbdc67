//! Why a position was not solved. The solver never guesses instead.

use crate::i18n::{Message, msg};
use crate::rules::Overflow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolveError {
    /// It needs more than the work budget, which is a few seconds' worth of steps.
    OverBudget,
    /// Its tables would not fit in memory, whatever the budget.
    OverMemory,
    /// The user cancelled it.
    Cancelled,
    /// A number in the condition of `subtract ... if=` does not fit in 64 bits.
    Overflow(Overflow),
}

impl From<Overflow> for SolveError {
    fn from(overflow: Overflow) -> Self {
        Self::Overflow(overflow)
    }
}

impl SolveError {
    /// Whether the position was merely too large, so that another method might still solve it.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::OverBudget | Self::OverMemory)
    }

    pub fn cause(self) -> Message {
        match self {
            Self::OverBudget => msg!("why-over-budget"),
            Self::OverMemory => msg!("why-over-memory"),
            Self::Cancelled => msg!("why-cancelled"),
            Self::Overflow(overflow) => overflow.cause(),
        }
    }

    /// The cause, with what a user of the program can do about it.
    pub fn with_advice(self) -> Message {
        if self == Self::OverBudget { msg!("why-over-budget-way-out") } else { self.cause() }
    }
}
