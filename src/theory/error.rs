//! Why a position was not solved. The solver never guesses instead.

use crate::i18n::{Message, msg};
use crate::rules::{Overflow, RuleFault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SolveError {
    /// It needs more than the work budget, which is a few seconds' worth of steps.
    OverBudget,
    /// Its tables would not fit in memory, whatever the budget.
    OverMemory,
    /// The user cancelled it.
    Cancelled,
    /// A number in the condition of `subtract ... if=` does not fit in 64 bits.
    Overflow(Overflow),
    /// The `to=` of a rule does not make a game that can be solved.
    Rule(Box<RuleFault>),
}

impl From<RuleFault> for SolveError {
    fn from(fault: RuleFault) -> Self {
        Self::Rule(fault.into())
    }
}

impl From<Overflow> for SolveError {
    fn from(overflow: Overflow) -> Self {
        Self::Overflow(overflow)
    }
}

impl SolveError {
    /// Whether the position was merely too large, so that another method might still solve it.
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::OverBudget | Self::OverMemory)
    }

    pub fn cause(&self) -> Message {
        match self {
            Self::OverBudget => msg!("why-over-budget"),
            Self::OverMemory => msg!("why-over-memory"),
            Self::Cancelled => msg!("why-cancelled"),
            Self::Overflow(overflow) => overflow.cause(),
            Self::Rule(fault) => fault.cause(),
        }
    }
}
