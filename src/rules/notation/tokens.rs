//! Splits typed text into words and signs.

use super::number::read_number;
use crate::i18n::{fold, folded, msg, quote};
use crate::rules::errors::ParseError;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name or a number, exactly as it was typed, so that an error can quote it.
    Word(&'a str),
    /// One of `, ; = + :`, or `[` and `]` for any bracket.
    Sign(char),
}

/// An iterator over the tokens of a text. Clone it to look ahead.
#[derive(Clone)]
pub struct Tokens<'a> {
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

impl<'a> Tokens<'a> {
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

    /// How many bytes of the text have been consumed.
    pub fn offset(&self) -> usize {
        self.read
    }

    /// Consumes the rest of the value of the option `name`, whose opening bracket has been read.
    /// Returns the text inside the brackets.
    pub fn up_to_closing_bracket(&mut self, name: &'static str) -> Result<&'a str, ParseError> {
        let (rest, mut open) = (&self.text[self.read..], 1);
        for (at, c) in rest.char_indices() {
            open += i64::from(sign(c) == Some('[')) - i64::from(sign(c) == Some(']'));
            if open == 0 {
                self.read += at + c.len_utf8();
                return Ok(&rest[..at]);
            }
        }
        Err(ParseError::new(msg!("notation-unclosed", name, open = open as u64)))
    }

    /// The next word and the signs before it, if no space separates them from the last token.
    pub fn attached_word(&self) -> Option<(&'a str, &'a str)> {
        let mut ahead = self.clone();
        let word = loop {
            match ahead.next()? {
                Token::Word(word) => break word,
                Token::Sign('+' | '=') => return None,
                Token::Sign(_) => {}
            }
        };
        let signs = &self.text[self.read..ahead.read - word.len()];
        (!signs.contains(char::is_whitespace)).then_some((signs, word))
    }

    /// All that follows up to the next space, for a message to quote.
    pub fn up_to_a_space(&self) -> &'a str {
        self.text[self.read..].split(char::is_whitespace).next().unwrap_or_default()
    }

    /// If `word`, the token that was just yielded, begins a number with thousands separators such
    /// as `12,345`, returns all of that.
    pub fn with_thousands(&self, word: &str) -> Option<&'a str> {
        let start = self.read - word.len();
        if !self.text[self.read..].starts_with(',') || self.text[..start].ends_with(',') {
            return None;
        }
        let run =
            self.text[start..].split(|c: char| !c.is_ascii_alphanumeric() && c != ',').next()?;
        let run = run.trim_end_matches(',');
        let is_group =
            |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
        let (first, others) = run.split_once(',')?;
        (first.len() <= 3 && first != "0" && others.split(',').all(is_group)).then_some(run)
    }

    /// Parses `word`, the token that was just yielded, as a number. `1,000` arrives as two words
    /// and fails at `000`, so this looks around it to report the thousands separator as the cause.
    pub fn number(&self, word: &str) -> Result<u64, ParseError> {
        read_number(word).map_err(|error| {
            let before = &self.text[..self.read];
            let in_group = |c| matches!(fold(c), Some('0'..='9' | ','));
            let group = &before[before.trim_end_matches(in_group).len()..];
            if group.len() > word.len() && folded(word).starts_with('0') {
                let after = &self.text[self.read..];
                let rest = &after[..after.len() - after.trim_start_matches(in_group).len()];
                let whole = quote(&format!("{group}{rest}"));
                return ParseError::new(msg!("notation-thousands", word = whole));
            }
            error
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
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
