//! A condition on taking `k` stones from a heap of `n`, such as `k < n and n % k == 0`.

mod as_rule;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};

use super::errors::ParseError;
use super::expression::{Evaluation, Expression, Parser, Subject, Symbols, Undefined};
use crate::i18n::{Message, msg};

/// A parsed condition. It is displayed, compared and hashed by its canonical text, so that `K<n`
/// and `k < n` are the same condition.
#[derive(Debug)]
pub struct Condition {
    text: String,
    expression: Expression,
}

/// A take for which some number in a condition does not fit in 64 bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Overflow {
    pub n: u64,
    pub k: u64,
}

impl Overflow {
    pub fn cause(self) -> Message {
        msg!("expression-overflow", n = self.n, k = self.k)
    }
}

impl Condition {
    /// Parses a condition. `typed` is the text inside the outer brackets, without them.
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let symbols = Symbols::new(typed, Subject::Condition)?;
        let expression = Parser::new(&symbols, &["n", "k"]).condition()?;
        Ok(Self { text: symbols.text(), expression })
    }

    /// Whether the condition mentions the heap size `n`. If it does not, every heap allows the same
    /// takes.
    pub fn uses_n(&self) -> bool {
        self.expression.mentions(0)
    }

    /// Whether `k` stones may be taken from a heap of `n`. An undefined result, such as a division
    /// by zero, counts as false. The cost of the evaluation is added to `steps`, for the budget.
    #[inline]
    pub fn holds(&self, n: u64, k: u64, steps: &mut u64) -> Result<bool, Overflow> {
        let mut evaluation = Evaluation { variables: &[n as i64, k as i64], steps: 0 };
        let result = self.expression.value(&mut evaluation);
        *steps += evaluation.steps;
        match result {
            Ok(value) => Ok(value != 0),
            Err(Undefined::NoSuchNumber) => Ok(false),
            Err(Undefined::TooLarge) => Err(Overflow { n, k }),
        }
    }
}

impl PartialEq for Condition {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Condition {}

impl Hash for Condition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
