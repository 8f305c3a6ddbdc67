//! Reads positions and moves as people type and paste them.

mod fields;
mod words;

use std::str::FromStr;

pub(super) use fields::Fields;
pub use words::read_number;
use words::{Token, Words, is_numeric};

use super::{Action, Kind, Move, Position};
use crate::text::{MAX_INPUT, folded, list, quote};

pub const MAX_NUMBER: u64 = 10u64.pow(18);
/// The most heaps in a position, and the most entries in a list.
pub const MAX_ENTRIES: usize = 1_000_000;

/// Text that is no position or move, or that is past a limit. Its message quotes the word at
/// fault and is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    pub(super) fn new(message: String) -> Self {
        Self(message)
    }
}

/// Refuses the text with a message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::rules::ParseError::new(format!($($message)+)));
        }
    };
}
pub(super) use ensure;

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read_with_heap(text, None)
    }
}

impl Position {
    /// Reads a position whose heaps may be left out, giving it the one `heap` then.
    pub(crate) fn read_with_heap(text: &str, heap: Option<u64>) -> Result<Self, ParseError> {
        ensure!(text.len() <= MAX_INPUT, "the position is past the limit of 64 MiB of text");
        let mut words = Words::new(text);
        let mut position = Self { parts: Vec::new(), misere: false };
        let mut open: Option<Fields> = None;
        let mut heaps = 0;
        loop {
            match (words.next(), &mut open) {
                (Some(Token::Word(word)), Some(fields)) if is_numeric(word) => {
                    heaps += 1;
                    ensure!(
                        heaps <= MAX_ENTRIES,
                        "the position is past the limit of a million heaps"
                    );
                    fields.numbers.push(words.number(word)?);
                }
                (Some(Token::Word(word)), _) if folded(word) == "misere" => position.misere = true,
                (Some(Token::Word(word)), Some(fields)) => fields.read_option(word, &mut words)?,
                (Some(Token::Word(word)), None) => open = Some(Fields::new(read_kind(word)?)),
                (Some(Token::Sign('=')), _) => {
                    return Err(ParseError(
                        "\"=\" needs an option's name before it, as in step=3".into(),
                    ));
                }
                (end @ (None | Some(Token::Sign('+'))), _) => {
                    let Some(mut fields) = open.take() else {
                        ensure!(
                            end.is_none() && position.parts.is_empty(),
                            "\"+\" needs a game on each side, as in kayles 5 + nim 3"
                        );
                        return Err(ParseError("a position is needed, such as nim 3 4 5".into()));
                    };
                    if fields.numbers.is_empty() {
                        fields.numbers.extend(heap);
                    }
                    position.parts.push(fields.kind.read(fields)?);
                    if end.is_none() {
                        return Ok(position);
                    }
                }
                (Some(Token::Sign(_)), _) => {}
            }
        }
    }
}

fn read_kind(word: &str) -> Result<Kind, ParseError> {
    let kind = Kind::named(&folded(word));
    ensure!(kind != Some(Kind::Sum), "\"sum\" is written with +, as in kayles 5 + nim 3");
    ensure!(!is_numeric(word), "{} needs a game's name before it, as in nim 3 4 5", quote(word));
    kind.ok_or_else(|| {
        let names = list(Kind::parts().iter().map(|kind| kind.name()), "or");
        ParseError(format!("{} is not a game: expected {names}", quote(word)))
    })
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = Words::new(text);
        let (mut part, mut numbers) = (None, Vec::new());
        while let Some(token) = words.next() {
            match token {
                Token::Word(word) => {
                    ensure!(
                        numbers.len() < Action::MOST,
                        "{} is a number too many for a move",
                        quote(word)
                    );
                    numbers.push(words.number(word)?);
                }
                Token::Sign(':') if part.is_none() && numbers.len() == 1 => part = numbers.pop(),
                Token::Sign(sign) => {
                    ensure!(
                        matches!(sign, ',' | ';' | '[' | ']'),
                        "\"{sign}\" does not belong there in a move"
                    );
                }
            }
        }
        ensure!(!numbers.is_empty(), "a move needs its numbers");
        Ok(Self { part, action: Action::new(&numbers) })
    }
}

/// Reads a position from a string in a data file.
pub fn from_text<'de, D: serde::Deserializer<'de>>(data: D) -> Result<Position, D::Error> {
    <String as serde::Deserialize>::deserialize(data)?.parse().map_err(serde::de::Error::custom)
}
