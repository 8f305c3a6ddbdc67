//! What can be wrong with a contest input.

use std::io;

use crate::i18n::{Message, msg};
use crate::rules::ParseError;

/// Why an input has no answer. Every message is safe to print.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    /// The input is malformed or out of range. The message is boxed to keep `Result` small, since
    /// one is returned for every number read.
    #[error("{0}")]
    Wrong(Box<Message>),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

pub type Result<T> = std::result::Result<T, InputError>;

impl InputError {
    pub(super) fn on_line(line: u64, cause: Message) -> Self {
        Self::Wrong(msg!("shared-on-line", line, cause).into())
    }
}

impl From<ParseError> for InputError {
    fn from(error: ParseError) -> Self {
        Self::Wrong(error.cause().into())
    }
}
