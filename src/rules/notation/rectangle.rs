//! Reads a rectangle, such as `4x7`.

use super::number::{is_numeric, read_number};
use super::tokens::{Token, Tokens};
use crate::i18n::{folded, msg, quote};
use crate::rules::errors::{ParseError, require_readable};

const TIMES: [char; 3] = ['x', '×', '*'];

/// What `4x7` is short for in a game's notation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rectangle {
    /// Four piles of seven.
    Piles,
    /// The two numbers 4 and 7.
    Sides,
}

/// Returns the rows and the columns, or `None` if `word` does not start a rectangle. People also
/// type `4 x 7`, so this takes the rest of one from `tokens`.
pub fn read_rectangle(word: &str, tokens: &mut Tokens) -> Result<Option<[u64; 2]>, ParseError> {
    let mut text = folded(word).replace("**", "^");
    while let Some(Token::Word(next)) = tokens.peek() {
        let is_sign = !text.contains(TIMES) && folded(next).starts_with(TIMES);
        let is_second_number = text.ends_with(TIMES) && is_numeric(next);
        if !is_sign && !is_second_number {
            break;
        }
        text += &folded(next).replace("**", "^");
        tokens.next();
    }
    let Some((rows, columns)) = text.split_once(TIMES) else { return Ok(None) };
    let malformed = || msg!("notation-rectangle", word = quote(&text));
    require_readable!(!columns.is_empty() && !columns.contains(TIMES), malformed());
    let size = [read_number(rows)?, read_number(columns)?];
    require_readable!(!size.contains(&0), malformed());
    Ok(Some(size))
}
