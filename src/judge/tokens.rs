//! Reads whitespace-separated numbers as `scanf` does, regardless of line breaks. An error gives
//! the line and the reason.

use std::io::Read;
use std::ops::RangeInclusive;

use super::chunks::{ChunkReader, is_space};
use super::error::{InputError, Result};
use crate::i18n::{self, Message, msg};
use crate::rules::MAX_NUMBER;

/// The limit on vertices, queries, restaurants or levels when solving. It is over thirty times the
/// judge's limits, and small enough for an index to fit in 32 bits.
pub const MAX_ITEMS: u64 = 10_000_000;

/// A longer word is never accepted as a number. This prevents a word that [`ChunkReader`] had to
/// split from being read as two numbers.
const MAX_DIGITS: usize = 1000;

/// Reads the words of an input in order, and tracks line numbers for error messages.
pub struct TokenReader<'a> {
    source: ChunkReader<'a>,
    chunk: Vec<u8>,
    at: usize,
    /// The line that `at` is on.
    line_ahead: u64,
    /// The line of the last word read, or 0 before the first. Errors are reported on this line,
    /// including the error for a missing word.
    line: u64,
    /// Whether the previous byte was `\r`, so that `\r\n` counts as one line break.
    after_return: bool,
}

impl<'a> TokenReader<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        let source = ChunkReader::new(input);
        Self { source, chunk: Vec::new(), at: 0, line_ahead: 1, line: 0, after_return: false }
    }

    /// Reads the next number, which must be in `range`. `what` names the number in an error
    /// message, as in `heap 3`.
    pub fn number(
        &mut self,
        what: impl Fn() -> Message,
        range: RangeInclusive<u64>,
    ) -> Result<u64> {
        if !self.has_more()? {
            return Err(self.error(match self.line {
                0 => msg!("judge-empty", what = what()),
                _ => msg!("judge-too-few", what = what()),
            }));
        }
        let word = self.word();
        match parse_number(word) {
            Some(number) if range.contains(&number) => Ok(number),
            _ => {
                let cause = describe_error(word, what(), &range);
                Err(self.error(cause))
            }
        }
    }

    /// Skips whitespace, and returns whether another word follows.
    pub fn has_more(&mut self) -> Result<bool> {
        loop {
            while let Some(&byte) = self.chunk.get(self.at) {
                if !is_space(byte) {
                    return Ok(true);
                }
                self.line_ahead += u64::from(byte == b'\r' || byte == b'\n' && !self.after_return);
                self.after_return = byte == b'\r';
                self.at += 1;
            }
            self.source.refill(&mut self.chunk)?;
            self.at = 0;
            if self.chunk.is_empty() {
                return Ok(false);
            }
        }
    }

    /// Returns an error if any input is left.
    pub fn end(&mut self) -> Result<()> {
        if !self.has_more()? {
            return Ok(());
        }
        let word = self.word();
        let cause = match parse_number(word) {
            Some(_) => msg!("judge-too-many", word = quote(word)),
            None => msg!("judge-extra-text", word = quote(word)),
        };
        Err(self.error(cause))
    }

    /// The line of the last number.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Creates an error on the line of the last number.
    pub fn error(&self, cause: Message) -> InputError {
        InputError::on_line(self.line.max(1), cause)
    }

    fn word(&mut self) -> &[u8] {
        let rest = &self.chunk[self.at..];
        let length = rest.iter().position(|&byte| is_space(byte)).unwrap_or(rest.len());
        (self.at, self.line, self.after_return) = (self.at + length, self.line_ahead, false);
        &rest[..length]
    }
}

/// Parses plain digits with an optional `+`. Forms such as `1e9` and `1,000` are rejected, because
/// a student's program would misread them through no fault of its own. A number above `MAX_NUMBER`
/// gives some value that is also above it, and never overflows.
fn parse_number(word: &[u8]) -> Option<u64> {
    let digits = word.strip_prefix(b"+").unwrap_or(word);
    if !(1..=MAX_DIGITS).contains(&digits.len()) {
        return None;
    }
    digits.iter().try_fold(0u64, |number, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(number.min(MAX_NUMBER) * 10 + u64::from(digit))
    })
}

#[cold]
fn describe_error(word: &[u8], what: Message, range: &RangeInclusive<u64>) -> Message {
    let quoted = quote(word);
    if parse_number(word.strip_prefix(b"-").unwrap_or(word)).is_some() {
        let (least, most) = (*range.start(), *range.end());
        return msg!("judge-out-of-range", word = quoted, what, least, most);
    }
    let listed = word.iter().any(u8::is_ascii_digit) && word.iter().any(|c| b",;".contains(c));
    if listed {
        msg!("judge-wrong-separator", word = quoted, what)
    } else {
        msg!("judge-not-a-number", word = quoted, what)
    }
}

/// Quotes a word with non-ASCII characters escaped, which exposes a letter that only looks like a
/// digit.
fn quote(word: &[u8]) -> String {
    i18n::ascii(&i18n::quote(&String::from_utf8_lossy(word)))
}
