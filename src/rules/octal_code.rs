//! An octal code, such as 0.137: digit `t` says what may be left of a heap after taking `t` stones.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use super::errors::{ParseError, require_readable};
use crate::i18n::{join, msg, quote};

const MAX_DIGITS: usize = 1000;

/// The digits of a code, indexed by the number of stones taken. The last is never 0. Each digit is
/// a set of the three flags below.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct OctalCode(Arc<[u8]>);

impl OctalCode {
    /// The take may be the whole heap.
    pub const WHOLE: u8 = 1;
    /// The take may leave one heap.
    pub const SHORTEN: u8 = 2;
    /// The take may leave two heaps.
    pub const SPLIT: u8 = 4;

    /// Parses a code that is a literal in this program, and panics if it is malformed.
    pub fn of(text: &'static str) -> Self {
        text.parse().expect("a test deals every game")
    }

    pub fn largest_take(&self) -> u64 {
        self.0.len() as u64 - 1
    }

    /// Each take that the code allows, with its digit.
    pub fn takes(&self) -> impl Iterator<Item = (u64, u8)> {
        (0..).zip(self.0.iter().copied()).filter(|&(_, digit)| digit > 0)
    }

    /// Each take that fits a heap of `size`, with the range of stones that may stay on its left.
    /// Mirror images are left out, so the left is always the smaller side.
    pub fn lefts(&self, size: u64) -> impl Iterator<Item = (u64, Range<u64>)> {
        self.takes().take_while(move |&(take, _)| take <= size).map(move |(take, digit)| {
            let rest = size - take;
            let unsplit = digit & if rest == 0 { Self::WHOLE } else { Self::SHORTEN } > 0;
            let splits = if digit & Self::SPLIT > 0 { rest / 2 } else { 0 };
            (take, u64::from(!unsplit)..splits + 1)
        })
    }
}

impl FromStr for OctalCode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = || quote(&format!("code={text}"));
        let (whole, rest) = text.split_once('.').unwrap_or((text, ""));
        require_readable!(
            matches!(whole, "" | "0" | "4"),
            msg!("notation-code-start", word = word())
        );
        let mut digits = vec![if whole == "4" { Self::SPLIT } else { 0 }];
        for digit in rest.trim_end_matches('0').chars() {
            require_readable!(
                digit.is_digit(8),
                msg!("notation-code-digit", word = word(), digit = quote(&digit.to_string()))
            );
            require_readable!(
                digits.len() <= MAX_DIGITS,
                msg!("notation-code-length", word = word(), most = MAX_DIGITS)
            );
            digits.push(digit as u8 - b'0');
        }
        require_readable!(digits != [0], msg!("notation-code-no-move", word = word()));
        Ok(Self(digits.into()))
    }
}

impl fmt::Display for OctalCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rest = join(&self.0[1..], "");
        write!(f, "{}.{}", self.0[0], if rest.is_empty() { "0" } else { &rest })
    }
}
