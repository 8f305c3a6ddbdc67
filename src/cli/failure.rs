//! How a command ends when it does not succeed.

use std::io;

use crate::i18n::Message;
use crate::rules::ParseError;
use crate::theory::SolveError;

#[derive(Debug)]
pub enum Failure {
    /// Bad input or a limit: status 2.
    BadInput(Message),
    /// Anything else: status 1.
    Other(Message),
    /// A tested program failed, and its page has said so: status 1.
    Rejected,
    /// Whoever read the output has had enough, as `head` does.
    PipeClosed,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Other(Message::from(&error)),
        }
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::BadInput(error.cause())
    }
}

impl From<SolveError> for Failure {
    fn from(refusal: SolveError) -> Self {
        Self::BadInput(refusal.with_way_out())
    }
}
