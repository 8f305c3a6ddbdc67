//! Why a position is not solved: the library's public error, and the program's advice.

use crate::games::AnyGame;
use crate::i18n::{Message, join, msg};
use crate::position::Position;
use crate::rules::RuleFault;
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
    /// A number in its condition on the take, or in its rule, is too large.
    Overflow,
    /// Its rule can lead back to an earlier position, so the game need never end.
    Circle,
}

impl Refusal {
    /// Converts the solver's error. The library always uses the standard budget, which charges for
    /// memory too, so anything that is over the memory limit is also over the budget.
    pub(super) fn of(unsolved: SolveError) -> Self {
        match unsolved {
            SolveError::OverBudget | SolveError::OverMemory => Self::OverBudget,
            SolveError::Cancelled => Self::Cancelled,
            SolveError::Overflow(_) => Self::Overflow,
            SolveError::Rule(fault) => match *fault {
                RuleFault::Overflow(_) => Self::Overflow,
                RuleFault::TooManyMoves(_) => Self::OverBudget,
                RuleFault::Circle { .. } => Self::Circle,
            },
        }
    }

    fn cause(self) -> Message {
        match self {
            Self::OverBudget => SolveError::OverBudget.cause(),
            Self::OverMemory => SolveError::OverMemory.cause(),
            Self::Cancelled => SolveError::Cancelled.cause(),
            Self::Overflow => msg!("expression-overflow-somewhere"),
            Self::Circle => msg!("rule-circle-somewhere"),
        }
    }
}

/// The cause of a refusal to solve `start`, with what a user of the program can do about it.
pub fn refusal_with_advice(refusal: &SolveError, start: &Position) -> Message {
    if *refusal != SolveError::OverBudget {
        return refusal.cause();
    }
    let cause = msg!("why-over-budget-way-out");
    let restate =
        |part: &AnyGame| if let AnyGame::Subtract(game) = part { game.as_rule() } else { None };
    if start.parts().iter().all(|part| restate(part).is_none()) {
        return cause;
    }
    let parts = start.parts().iter().map(|part| restate(part).unwrap_or_else(|| part.to_string()));
    msg!("subtract-try-a-rule", cause, game = join(parts, " + ") + start.ending.suffix())
}
