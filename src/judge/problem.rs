//! What every contest problem has.

use std::io::Read;

use super::error::Result;
pub use super::report::Detail;
use super::report::Report;
use super::tokens::Tokens;
use crate::position::Position;
use crate::words::Message;

/// One problem: its names, and the functions that read its input.
pub struct Problem {
    pub number: u32,
    pub name: &'static str,
    pub summary: fn() -> Message,
    pub(super) solve: fn(&mut Tokens, &mut Report) -> Result<()>,
    pub game: Option<GameReader>,
}

/// Reads the input of a problem that can be played.
pub struct GameReader(pub(super) fn(&mut Tokens) -> Result<Position>);

impl Problem {
    /// All that is to be printed. It is held back until the input has been read to its end, so
    /// that bad input never gets a part of an answer.
    pub fn answer(&self, input: &mut dyn Read, detail: Detail) -> Result<String> {
        let (mut tokens, mut report) = (Tokens::new(input), Report::new(detail));
        (self.solve)(&mut tokens, &mut report)?;
        tokens.end()?;
        Ok(report.into_text())
    }
}

impl GameReader {
    pub fn position(&self, input: &mut dyn Read) -> Result<Position> {
        let mut tokens = Tokens::new(input);
        let position = self.0(&mut tokens)?;
        tokens.end()?;
        Ok(position)
    }
}
