//! Octal games: digit `t` of the code says what may be left after taking `t` stones.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::Cut;
use crate::rules::moves::require;
use crate::rules::notation::{Fields, ensure};
use crate::rules::{Dice, IllegalMove, Kind, ParseError, pick};
use crate::text::{count, list, quote};

const MAX_DIGITS: usize = 1000;

/// The digits from take 0 on; the last is not 0.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Code(Arc<[u8]>);

impl Code {
    /// The take may be the whole heap.
    pub const WHOLE: u8 = 1;
    /// The take may leave one heap.
    pub const SHORTEN: u8 = 2;
    /// The take may leave two heaps.
    pub const SPLIT: u8 = 4;

    fn named(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Kayles => Some(Self([0, 7, 7].into())),
            Kind::Dawson => Some(Self([0, 0, 7].into())),
            _ => None,
        }
    }

    pub(super) fn read(fields: &mut Fields) -> Result<Self, ParseError> {
        if let Some(code) = Self::named(fields.kind) {
            return Ok(code);
        }
        let text = fields.text("code").unwrap_or_default();
        ensure!(!text.is_empty(), "\"octal\" needs its rule, as in code=0.137");
        let word = quote(&format!("code={text}"));
        let (whole, rest) = text.split_once('.').unwrap_or((&text, ""));
        ensure!(
            matches!(whole, "" | "0" | "4"),
            "{word} must start with 0. or 4., as in code=0.137"
        );
        let mut digits = vec![if whole == "4" { Self::SPLIT } else { 0 }];
        for digit in rest.trim_end_matches('0').chars() {
            ensure!(
                digit.is_digit(8),
                "{word} has {}: the digits go from 0 to 7",
                quote(&digit.to_string())
            );
            ensure!(digits.len() <= MAX_DIGITS, "{word} is past the limit of {MAX_DIGITS} digits");
            digits.push(digit as u8 - b'0');
        }
        ensure!(digits != [0], "{word} allows no move: some digit must be above 0");
        Ok(Self(digits.into()))
    }

    pub(super) fn deal(kind: Kind, dice: &mut Dice) -> Self {
        const LIVELY: [&[u8]; 5] = [&[0, 1, 3, 7], &[0, 6], &[0, 1, 7], &[0, 3, 7], &[0, 5, 7]];
        Self::named(kind)
            .unwrap_or_else(|| Self(pick(&LIVELY, dice).map_or(LIVELY[0], |code| code).into()))
    }

    pub fn largest_take(&self) -> u64 {
        self.0.len() as u64 - 1
    }

    /// Each take that the code allows, with its digit.
    pub fn takes(&self) -> impl Iterator<Item = (u64, u8)> {
        (0..).zip(self.0.iter().copied()).filter(|&(_, digit)| digit > 0)
    }

    /// For each take, how many stones may stay on the left, which is the smaller side.
    pub fn lefts(&self, size: u64) -> impl Iterator<Item = (u64, Range<u64>)> {
        self.takes().take_while(move |&(take, _)| take <= size).map(move |(take, digit)| {
            let rest = size - take;
            let unsplit = digit & if rest == 0 { Self::WHOLE } else { Self::SHORTEN } > 0;
            let splits = if digit & Self::SPLIT > 0 { rest / 2 } else { 0 };
            (take, u64::from(!unsplit)..splits + 1)
        })
    }

    pub(super) fn cut_count(&self, size: u64) -> u128 {
        self.lefts(size).map(|(_, lefts)| u128::from(lefts.end - lefts.start)).sum()
    }

    pub(super) fn nth_cut(&self, size: u64, mut index: u128) -> Cut {
        for (take, lefts) in self.lefts(size) {
            match index.checked_sub((lefts.end - lefts.start).into()) {
                Some(later) => index = later,
                None => return Cut { take, left: lefts.start + index as u64 },
            }
        }
        unreachable!("the index is below the count of cuts")
    }

    pub(super) fn check(&self, size: u64, cut: Cut) -> Result<(), IllegalMove> {
        let digit = self.takes().find(|&(take, _)| take == cut.take).map_or(0, |(_, digit)| digit);
        require!(
            digit > 0,
            "{} cannot be taken: the rules allow {}",
            cut.take,
            list(self.takes().map(|(take, _)| take), "or")
        );
        let (needed, leaving) = match (cut.left, cut.right(size)) {
            (0, 0) => (Self::WHOLE, "empty the heap"),
            (0, _) | (_, 0) => (Self::SHORTEN, "leave just one heap"),
            _ => (Self::SPLIT, "split the heap"),
        };
        require!(digit & needed > 0, "taking {} may not {leaving}", count(cut.take, "stone"));
        Ok(())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rest = crate::text::join(&self.0[1..], "");
        write!(f, "{}.{}", self.0[0], if rest.is_empty() { "0" } else { &rest })
    }
}
