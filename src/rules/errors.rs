//! The errors for text that cannot be read, and for a move that is not allowed.

use crate::i18n::Message;

/// Text that is no position or move, or that is past a limit. Its message quotes the word at
/// fault and is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(Box<Message>);

/// A well-formed move that the rules do not allow. Its message says why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(Box<Message>);

impl ParseError {
    pub(crate) fn new(cause: Message) -> Self {
        Self(cause.into())
    }

    pub(crate) fn cause(self) -> Message {
        *self.0
    }
}

impl IllegalMove {
    pub(crate) fn new(cause: Message) -> Self {
        Self(cause.into())
    }

    pub(crate) fn cause(self) -> Message {
        *self.0
    }
}

/// Returns a [`ParseError`] unless the condition holds.
macro_rules! require_readable {
    ($condition:expr, $cause:expr $(,)?) => {
        if !$condition {
            return Err($crate::rules::ParseError::new($cause));
        }
    };
}
pub(crate) use require_readable;

/// Returns an [`IllegalMove`] unless the condition holds.
macro_rules! require_legal {
    ($condition:expr, $cause:expr $(,)?) => {
        if !$condition {
            return Err($crate::rules::IllegalMove::new($cause));
        }
    };
}
pub(crate) use require_legal;
