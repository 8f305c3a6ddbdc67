//! The interface that all contest problems share.

use std::io::Read;

use rand::RngExt;

use super::case::Cases;
use super::error::Result;
pub use super::report::Detail;
use super::report::Report;
use super::statement::Statement;
use super::tokens::TokenReader;
use crate::i18n::Message;
use crate::position::Position;
use crate::rules::seeded_rng;

/// One problem: its names, and the functions that read its input.
pub struct Problem {
    pub number: u32,
    pub name: &'static str,
    pub summary: fn() -> Message,
    pub(super) statement: fn() -> Statement,
    pub(super) solve: fn(&mut TokenReader, &mut Report) -> Result<()>,
    pub(super) cases: Cases,
    pub game: Option<GameReader>,
}

/// Parses a problem's input as a game position, for the problems that can be played.
pub struct GameReader(pub(super) fn(&mut TokenReader) -> Result<Position>);

impl Problem {
    /// Solves the input and returns the text to print. Nothing is returned until the whole input
    /// has been read, so a bad input never produces a partial answer.
    pub fn answer(&self, input: &mut dyn Read, detail: Detail) -> Result<String> {
        let (mut tokens, mut report) = (TokenReader::new(input), Report::new(detail));
        (self.solve)(&mut tokens, &mut report)?;
        tokens.end()?;
        Ok(report.into_text())
    }

    /// Checks the input against the limits in the problem statement, which are stricter than those
    /// of [`Self::answer`].
    pub fn check(&self, input: &mut dyn Read) -> Result<()> {
        let mut tokens = TokenReader::new(input);
        (self.cases.check)(&mut tokens)?;
        tokens.end()
    }

    /// The statement, the limits and a sample, which give nothing of the method away.
    pub fn statement(&self) -> String {
        let statement = (self.statement)();
        let answer = self.answer(&mut statement.sample.as_bytes(), Detail::AnswerOnly);
        let title = format!("{} {}", self.number, self.name);
        statement.text(&title, &answer.expect("a sample has an answer"))
    }

    /// Generates an input that is small enough to solve by hand.
    pub fn small_input(&self, seed: u64) -> String {
        let mut rng = seeded_rng(seed, 0);
        (self.cases.small)(rng.random_range(2..=10), &mut rng)
    }

    /// Generates an input of the maximum size. Consecutive seeds cycle through all the shapes and
    /// orders.
    pub fn largest_input(&self, seed: u64) -> String {
        (self.cases.largest)((seed % self.cases.largest_count as u64) as usize, seed).1
    }
}

impl GameReader {
    pub fn position(&self, input: &mut dyn Read) -> Result<Position> {
        let mut tokens = TokenReader::new(input);
        let position = self.0(&mut tokens)?;
        tokens.end()?;
        Ok(position)
    }
}
