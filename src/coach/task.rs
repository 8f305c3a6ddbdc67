//! The things that a learner can be asked to do.

use serde::Deserialize;

use crate::words::{Message, msg};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    WhoWins,
    FindTheMove,
    FindEveryMove,
    /// Mark them all, then have them checked.
    MarkTheLosers,
    /// From the end, each checked as it is marked.
    MarkBackwards,
    WinIt,
    /// The nim-sum, or Grundy value.
    NameTheValue,
}

impl Task {
    pub fn is_moving(self) -> bool {
        matches!(self, Self::FindTheMove | Self::FindEveryMove | Self::WinIt)
    }

    pub fn is_marking(self) -> bool {
        matches!(self, Self::MarkTheLosers | Self::MarkBackwards)
    }

    pub fn prompt(self) -> Message {
        match self {
            Self::WhoWins => msg!("coach-ask-who-wins"),
            Self::FindTheMove => msg!("coach-ask-move"),
            Self::FindEveryMove => msg!("coach-ask-every-move"),
            Self::MarkTheLosers => msg!("coach-ask-losers"),
            Self::MarkBackwards => msg!("coach-ask-backwards"),
            Self::WinIt => msg!("coach-ask-win"),
            Self::NameTheValue => msg!("coach-ask-value"),
        }
    }
}
