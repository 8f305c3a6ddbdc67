//! How a command ends when it does not succeed.

use std::io;

use crate::explain::refusal_with_advice;
use crate::i18n::Message;
use crate::position::Position;
use crate::rules::ParseError;
use crate::theory::SolveError;

#[derive(Debug)]
pub enum Failure {
    /// The input was invalid or exceeded a limit. The exit status is 2.
    BadInput(Message),
    /// Any other error. The exit status is 1.
    Other(Message),
    /// The program under `judge --test` failed, which has already been reported. The exit status is
    /// 1.
    Rejected,
    /// The reader of the output closed the pipe, as `head` does. The exit status is 0.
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

impl Failure {
    /// Returns a function that reports the solver's refusal of `start`.
    pub fn refusing(start: &Position) -> impl Fn(SolveError) -> Self {
        move |refusal| Self::BadInput(refusal_with_advice(&refusal, start))
    }
}
