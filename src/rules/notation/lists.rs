//! Reads the lists that options take.

use super::number::{is_numeric, read_number};
use super::tokens::{Token, Tokens};
use crate::i18n::{folded, msg, quote};
use crate::rules::errors::{ParseError, require_readable};
use crate::rules::range_set::RangeSet;

/// The most heaps in a position, and the most entries in a list.
pub const MAX_ENTRIES: usize = 1_000_000;

/// Reads a list of numbers and ranges, such as `2,4-6`.
pub fn read_list(name: &'static str, words: &mut Tokens) -> Result<RangeSet, ParseError> {
    read_items(name, words, |word, _| is_numeric(word), read_range).map(RangeSet::new)
}

/// Reads a list of words and colon-joined pairs, such as `king,1:2`. It stops before `misere` and
/// before the name of the next option.
pub fn read_entries(name: &'static str, words: &mut Tokens) -> Result<Vec<String>, ParseError> {
    let is_entry = |word: &str, after: &Tokens| {
        folded(word) != "misere" && after.peek() != Some(Token::Sign('='))
    };
    read_items(name, words, is_entry, |word, words| {
        let mut entry = folded(word).into_owned();
        while words.skip(':') {
            entry.push(':');
            if let Some(Token::Word(word)) = words.peek() {
                entry += &folded(word);
                words.next();
            }
        }
        Ok(entry)
    })
}

/// Reads the items of a list, which are either joined by commas or enclosed in brackets. `read`
/// parses one item, given its first word and the tokens after that word.
fn read_items<T>(
    name: &'static str,
    words: &mut Tokens,
    starts_an_item: impl Fn(&str, &Tokens) -> bool,
    read: impl Fn(&str, &mut Tokens) -> Result<T, ParseError>,
) -> Result<Vec<T>, ParseError> {
    let bracketed = words.skip('[');
    let mut items = Vec::new();
    if matches!(words.peek(), Some(Token::Word(word)) if folded(word) == "none") {
        words.next();
    }
    loop {
        let mut ahead = words.clone();
        match ahead.next() {
            Some(Token::Word(word)) if starts_an_item(word, &ahead) => {
                *words = ahead;
                require_readable!(items.len() < MAX_ENTRIES, msg!("notation-list-limit", name));
                items.push(read(word, words)?);
                if !words.skip(',') && !bracketed {
                    break;
                }
            }
            Some(Token::Sign(sign)) if sign == ',' || (sign == ';' && bracketed) => *words = ahead,
            _ => break,
        }
    }
    require_readable!(!bracketed || words.skip(']'), msg!("notation-open-bracket", name));
    Ok(items)
}

/// Reads `5`, `10-20`, `10..20`, `10~20` or `10 - 20`.
fn read_range(word: &str, words: &mut Tokens) -> Result<(u64, u64), ParseError> {
    let mut text = folded(word);
    let mut ahead = words.clone();
    // In `10 - 20` the dash and the second number are tokens of their own.
    if let Some(Token::Word(dash)) = ahead.next()
        && matches!(&*folded(dash), "-" | "~")
        && let Some(Token::Word(last)) = ahead.next()
    {
        text = format!("{text}-{}", folded(last)).into();
        *words = ahead;
    }
    let ends = text.split_once(['-', '~']).or_else(|| text.split_once(".."));
    let Some((first, last)) = ends.filter(|(first, _)| !first.is_empty()) else {
        return words.number(word).map(|number| (number, number));
    };
    require_readable!(!last.is_empty(), msg!("notation-open-range", word = quote(&text)));
    let (first, last) = (read_number(first)?, read_number(last)?);
    require_readable!(
        first <= last,
        msg!("notation-backward-range", word = quote(&text), first, last)
    );
    Ok((first, last))
}
