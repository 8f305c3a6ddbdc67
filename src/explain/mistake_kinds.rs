//! What a mistake is, and its kinds. `mistakes.rs` decides which one a move was.

use serde::Serialize;

use crate::i18n::Message;

/// Why a move turned a won position into a lost one.
#[derive(Debug, Clone)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// What went wrong, in words that fit whichever player made the move.
    pub message: Message,
}

/// The kinds of mistake. A move that fits several gets the first of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    /// The game is misère, and the move would have won in normal play.
    NormalRule,
    /// The move would have won on a number line with nothing blocked.
    IgnoredBlocked,
    /// The move fell short of the losing cell on a number line, or went past it.
    MissedTarget,
    /// The move took from a Nim heap the number of stones that it should have left there.
    TookTheRest,
    /// The move was in a Nim heap that has a winning move, but took another amount.
    WrongAmount,
    /// The move was in a Nim heap that has no winning move.
    WrongHeap,
    Other,
}
