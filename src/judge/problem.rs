//! What every contest problem has.

use std::io::Read;

use rand::RngExt;

use super::case::Cases;
use super::error::Result;
pub use super::report::Detail;
use super::report::Report;
use super::tokens::Tokens;
use crate::i18n::Message;
use crate::position::Position;
use crate::rules::seeded_rng;

/// One problem: its names, and the functions that read its input.
pub struct Problem {
    pub number: u32,
    pub name: &'static str,
    pub summary: fn() -> Message,
    pub(super) solve: fn(&mut Tokens, &mut Report) -> Result<()>,
    pub(super) cases: Cases,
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

    /// Refuses an input that the judge would never give.
    pub fn check(&self, input: &mut dyn Read) -> Result<()> {
        let mut tokens = Tokens::new(input);
        (self.cases.check)(&mut tokens)?;
        tokens.end()
    }

    /// An input that can be solved by hand.
    pub fn small_input(&self, seed: u64) -> String {
        let mut rng = seeded_rng(seed, 0);
        (self.cases.small)(rng.random_range(2..=10), &mut rng)
    }

    /// An input at the judge's full limits. Seeds in a row go through all the shapes.
    pub fn largest_input(&self, seed: u64) -> String {
        (self.cases.largest)((seed % self.cases.shapes as u64) as usize, &mut seeded_rng(seed, 0)).1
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
