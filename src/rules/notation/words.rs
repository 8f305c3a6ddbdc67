//! Splits typed text into words and signs, and reads numbers.

use super::{MAX_NUMBER, ParseError, ensure};
use crate::text::{fold, folded, quote};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// As it was typed, so that a message can quote it.
    Word(&'a str),
    /// One of `, ; = + :`, or `[` and `]` for any bracket.
    Sign(char),
}

#[derive(Clone)]
pub struct Words<'a> {
    text: &'a str,
    read: usize,
}

#[inline]
fn sign(c: char) -> Option<char> {
    match fold(c)? {
        '0'..='9' => None,
        '(' | '[' | '{' => Some('['),
        ')' | ']' | '}' => Some(']'),
        // Quotes come along when a position is copied from a command or a spreadsheet.
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Some(' '),
        c @ (',' | ';' | '=' | '+' | ':') => Some(c),
        c => c.is_whitespace().then_some(' '),
    }
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, read: 0 }
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Skips the sign if it comes next.
    pub fn skip(&mut self, wanted: char) -> bool {
        let mut ahead = self.clone();
        let found = ahead.next() == Some(Token::Sign(wanted));
        if found {
            *self = ahead;
        }
        found
    }

    /// Reads the word just passed as a number. `1,000` is quoted whole, though it is two words.
    pub fn number(&self, word: &str) -> Result<u64, ParseError> {
        read_number(word).map_err(|error| {
            let before = &self.text[..self.read];
            let in_group = |c| matches!(fold(c), Some('0'..='9' | ','));
            let group = &before[before.trim_end_matches(in_group).len()..];
            if group.len() > word.len() && folded(word).starts_with('0') {
                let after = &self.text[self.read..];
                let rest = &after[..after.len() - after.trim_start_matches(in_group).len()];
                let whole = quote(&format!("{group}{rest}"));
                return ParseError(format!(
                    "{whole} is ambiguous, since a comma always separates: write a thousand as 1000 or 1_000"
                ));
            }
            error
        })
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let blank = |c| fold(c).is_none() || sign(c) == Some(' ');
        let rest = self.text[self.read..].trim_start_matches(blank);
        let first = rest.chars().next()?;
        let start = self.text.len() - rest.len();
        if let Some(sign) = sign(first) {
            self.read = start + first.len_utf8();
            return Some(Token::Sign(sign));
        }
        // The plus in 1e+18 belongs to the number.
        let in_exponent =
            |at: usize| matches!(rest.as_bytes()[..=at], [.., b'0'..=b'9', b'e' | b'E', b'+']);
        let ends =
            |&(at, c): &(usize, char)| !c.is_ascii_digit() && sign(c).is_some() && !in_exponent(at);
        let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
        self.read = start + length;
        Some(Token::Word(&rest[..length]))
    }
}

/// Whether the word is meant as a number, right or wrong.
pub fn is_numeric(word: &str) -> bool {
    matches!(word.chars().find_map(fold), Some('0'..='9' | '-' | '.'))
}

/// Reads a whole number up to 10^18, written as `1000`, `1_000`, `1e3` or `10^3`.
pub fn read_number(word: &str) -> Result<u64, ParseError> {
    let text = folded(word);
    let negative = text.strip_prefix('-').and_then(value).is_some();
    ensure!(!negative, "{} is negative: numbers start at 0", quote(word));
    let Some(number) = value(&text) else {
        return Err(ParseError(format!("{} is not a whole number", quote(word))));
    };
    ensure!(
        !matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]),
        "{} starts with a zero, which is ambiguous: write the number in one piece, without it",
        quote(word)
    );
    ensure!(number <= MAX_NUMBER, "{} is past the limit of 10^18", quote(word));
    Ok(number)
}

/// Saturates, so that any number too large is named as such.
fn value(text: &str) -> Option<u64> {
    let power = |base: u64, exponent| Some(base.saturating_pow(digits(exponent)?.min(64) as u32));
    digits(text).or_else(|| {
        if let Some((base, exponent)) = text.split_once('^') {
            return power(digits(base)?, exponent);
        }
        let (mantissa, exponent) = text.split_once('e')?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?;
        let zeros = exponent.checked_sub(fraction.len() as u64)?.min(64) as u32;
        Some(digits(&format!("{whole}{fraction}"))?.saturating_mul(10u64.saturating_pow(zeros)))
    })
}

fn digits(text: &str) -> Option<u64> {
    text.as_bytes().first().filter(|first| first.is_ascii_digit())?;
    text.bytes().filter(|&byte| byte != b'_').try_fold(0u64, |number, byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(number.saturating_mul(10).saturating_add(digit.into()))
    })
}
