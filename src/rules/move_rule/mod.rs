//! A rule that a person writes: `to=([a-k*b, b] for k in 1..a/b; [a, b-k*a] for k in 1..b/a)`.
//!
//! A pile is one to eight numbers, and the rule lists the *results* that a move can turn it into.
//! Piles, and the piles of a result, are stored one after another in a flat list of numbers.

mod choices;
mod divisors;
mod fault;
mod listing;
mod parser;
mod results;
#[cfg(test)]
mod tests;
mod text;

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

pub use choices::Choices;
pub use fault::RuleFault;
pub use listing::Lister;
pub use results::Results;
pub use text::piles_text;

use super::errors::ParseError;
use super::expression::{Subject, Symbols};
use parser::Comprehension;

/// The most numbers in a pile.
pub const MAX_WIDTH: usize = 8;
/// The cached choices are all dropped once they hold this many numbers, to bound their memory.
const MAX_NUMBERS_KEPT: usize = 1 << 22;

/// A parsed rule. Clones share it, and the choices that have been listed.
#[derive(Debug, Clone)]
pub struct MoveRule(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    text: String,
    width: usize,
    /// The kinds of move, which the text separates with semicolons.
    kinds: Vec<Comprehension>,
    /// A board asks for a pile's choices at every frame.
    listed: Mutex<Listed>,
}

#[derive(Debug, Default)]
struct Listed {
    by_pile: FxHashMap<Box<[u64]>, Arc<Choices>>,
    numbers: usize,
}

impl MoveRule {
    /// Parses the text inside the brackets of `to=`, for piles of `width` numbers. Without a width,
    /// it is that of the first pile in the text.
    pub fn parse(typed: &str, width: Option<usize>) -> Result<Self, ParseError> {
        let symbols = Symbols::new(typed, Subject::Rule)?;
        let width = width.unwrap_or_else(|| parser::likely_width(&symbols));
        let kinds = parser::parse(&symbols, width)?;
        Ok(Self(Arc::new(Shared { text: symbols.text(), width, kinds, listed: Mutex::default() })))
    }

    /// The rule in its canonical spelling.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// How many numbers a pile has.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// What the rule calls the numbers of a pile.
    pub fn names(&self) -> &'static [&'static str] {
        parser::names(self.width())
    }

    /// Whether a move might leave more than one pile.
    pub fn can_split(&self) -> bool {
        self.0.kinds.iter().any(|kind| kind.fixed_length().is_none_or(|it| it > self.width()))
    }

    /// A lister, which keeps its buffers from one pile to the next.
    pub fn lister(&self) -> Lister<'_> {
        Lister::new(&self.0.kinds, self.width())
    }

    /// The different results of a pile, in order.
    pub fn choices(&self, pile: &[u64]) -> Arc<Choices> {
        let lock = || self.0.listed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().by_pile.get(pile) {
            return known.clone();
        }
        let choices = Arc::new(Choices::new(self.lister().list(pile, &mut |_| true), self.width()));
        let mut listed = lock();
        listed.numbers += choices.numbers_held();
        if listed.numbers > MAX_NUMBERS_KEPT {
            *listed = Listed::default();
        }
        listed.by_pile.insert(pile.into(), choices.clone());
        choices
    }
}
