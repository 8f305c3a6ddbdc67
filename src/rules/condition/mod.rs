//! A condition on taking `k` stones from a heap of `n`, such as `k < n and n % k == 0`.

mod arithmetic;
mod expression;
mod parser;
mod symbols;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};

use super::errors::{ParseError, require_readable};
use crate::i18n::{Message, msg};
use arithmetic::Undefined;
use expression::{Expression, Trial};
use symbols::Symbols;

const MAX_LENGTH: usize = 1000;

/// It displays in one spelling, however it was typed.
#[derive(Debug)]
pub struct Condition {
    text: String,
    expression: Expression,
    uses_n: bool,
}

/// A take for which some number in a condition does not fit in 64 bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Overflow {
    pub n: u64,
    pub k: u64,
}

impl Overflow {
    pub fn cause(self) -> Message {
        msg!("condition-overflow", n = self.n, k = self.k)
    }
}

impl Condition {
    /// `typed` is what stands between the outer brackets.
    pub fn read(typed: &str) -> Result<Self, ParseError> {
        require_readable!(
            typed.trim().chars().nth(MAX_LENGTH).is_none(),
            msg!("condition-too-long", most = MAX_LENGTH)
        );
        let symbols = Symbols::new(typed.trim());
        let expression = parser::parse(&symbols)?;
        // Spacing it out must not make it too long to be read back from a saved game.
        let text = Some(symbols.spaced_out()).filter(|text| text.len() <= MAX_LENGTH);
        let text = text.unwrap_or_else(|| symbols.folded());
        Ok(Self { text, expression, uses_n: symbols.has("n") })
    }

    /// If not, the same takes are allowed from every heap.
    pub fn uses_n(&self) -> bool {
        self.uses_n
    }

    /// Adds the work that it took to `steps`.
    #[inline]
    pub fn holds(&self, n: u64, k: u64, steps: &mut u64) -> Result<bool, Overflow> {
        let mut trial = Trial { n: n as i64, k: k as i64, steps: 0 };
        let result = self.expression.value(&mut trial);
        *steps += trial.steps;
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
