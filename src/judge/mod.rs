//! Five Baekjoon Online Judge problems, each in a file of its own, over one token reader.

mod counting;
mod level_up;
mod meal_plan;
mod nim_moves;
mod report;
mod source;
#[cfg(test)]
mod tests;
mod tokens;
mod tree_queries;

use std::io::{self, Read};

use crate::rules::{ParseError, Position};
use crate::solver::Refusal;
use report::Report;
use tokens::Tokens;

/// The most vertices, queries, restaurants or levels: over thirty times the judge's, and few
/// enough for an index to fit in 32 bits.
const MAX_ITEMS: u64 = 10_000_000;

/// Why an input has no answer. Every message is safe to print.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("line {line}: {cause}")]
    Wrong { line: u64, cause: String },
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    NoPosition(#[from] ParseError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

type Result<T> = std::result::Result<T, InputError>;

pub struct Problem {
    pub number: u32,
    pub name: &'static str,
    pub summary: &'static str,
    solve: fn(&mut Tokens, &mut Report) -> Result<()>,
    pub game: Option<Game>,
}

/// Reads the input of a problem that can be played.
pub struct Game(fn(&mut Tokens) -> Result<Position>);

pub static PROBLEMS: [Problem; 5] = [
    counting::PROBLEM,
    nim_moves::PROBLEM,
    tree_queries::PROBLEM,
    meal_plan::PROBLEM,
    level_up::PROBLEM,
];

impl Problem {
    /// The problem with this number or name, in any letter case.
    pub fn named(word: &str) -> Option<&'static Self> {
        let word = crate::text::folded(word).trim().replace(['_', ' '], "-");
        PROBLEMS.iter().find(|problem| word == problem.name || word == problem.number.to_string())
    }

    /// All that is to be printed. It is held back until the input has been read to its end, so
    /// that bad input never gets a part of an answer.
    pub fn answer(&self, input: &mut dyn Read, explain: bool) -> Result<String> {
        let (mut tokens, mut report) = (Tokens::new(input), Report::new(explain));
        (self.solve)(&mut tokens, &mut report)?;
        tokens.end()?;
        Ok(report.into_text())
    }
}

impl Game {
    pub fn position(&self, input: &mut dyn Read) -> Result<Position> {
        let mut tokens = Tokens::new(input);
        let position = self.0(&mut tokens)?;
        tokens.end()?;
        Ok(position)
    }
}
