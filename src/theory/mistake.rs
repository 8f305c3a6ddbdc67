//! Why a move threw a win away.

use serde::Serialize;

use crate::i18n::Message;

/// The first of these that is true of the move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    /// In misère play: it would have won if the last move won.
    NormalRule,
    /// On a line: it would have won with nothing blocked.
    IgnoredBlocked,
    MissedTarget,
    /// It took from its heap the number that should have been left there.
    TookTheRest,
    /// Its heap has a winning move.
    WrongAmount,
    WrongHeap,
    Other,
}

#[derive(Debug, Clone)]
pub struct Mistake {
    pub cause: MistakeKind,
    /// What went wrong, without saying who did it.
    pub words: Message,
}
