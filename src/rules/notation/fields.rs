//! The numbers and options that follow a game's name.

use super::words::{Token, Words, is_numeric};
use super::{MAX_ENTRIES, ParseError, ensure};
use crate::rules::{Kind, Spans, read_number};
use crate::text::{folded, list, quote};

enum Value {
    Number(u64),
    List(Spans),
    Text(String),
}

pub struct Fields {
    pub kind: Kind,
    pub(super) numbers: Vec<u64>,
    options: Vec<(&'static str, Value)>,
}

impl Fields {
    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, numbers: Vec::new(), options: Vec::new() }
    }

    /// Reads the option that `word` names.
    pub(super) fn read_option(&mut self, word: &str, words: &mut Words) -> Result<(), ParseError> {
        let known = self.kind.options();
        let Some(&name) = known.iter().find(|&&name| name == folded(word)) else {
            let options = known.iter().map(|name| format!("{name}="));
            let expected = ["a number".into()].into_iter().chain(options).chain(["misere".into()]);
            let (game, expected) = (self.kind.name(), list(expected, "or"));
            let sum = if Kind::named(word).is_some() { "; put + between two games" } else { "" };
            return Err(ParseError(format!(
                "{} does not belong in {game}: expected {expected}{sum}",
                quote(word)
            )));
        };
        ensure!(words.skip('='), "\"{name}\" needs an equals sign and a value, as in {name}=3");
        ensure!(self.options.iter().all(|(given, _)| *given != name), "\"{name}\" is given twice");
        let value = match name {
            "blocked" | "take" => Value::List(read_list(name, words)?),
            _ => match words.next() {
                Some(Token::Word(code)) if name == "code" => Value::Text(folded(code).into()),
                Some(Token::Word(number)) => Value::Number(words.number(number)?),
                _ => return Err(ParseError(format!("\"{name}=\" needs a value"))),
            },
        };
        self.options.push((name, value));
        Ok(())
    }

    fn take(&mut self, name: &str) -> Option<Value> {
        let index = self.options.iter().position(|(given, _)| *given == name)?;
        Some(self.options.swap_remove(index).1)
    }

    pub fn number(&mut self, name: &str) -> Option<u64> {
        if let Value::Number(number) = self.take(name)? { Some(number) } else { None }
    }

    pub fn list(&mut self, name: &str) -> Option<Spans> {
        if let Value::List(list) = self.take(name)? { Some(list) } else { None }
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        if let Value::Text(text) = self.take(name)? { Some(text) } else { None }
    }

    /// One number or more; `expected` says what they are.
    pub fn heaps(self, expected: &str) -> Result<Vec<u64>, ParseError> {
        ensure!(!self.numbers.is_empty(), "\"{}\" needs {expected}", self.kind.name());
        Ok(self.numbers)
    }

    pub fn exactly<const N: usize>(&self, expected: &str) -> Result<[u64; N], ParseError> {
        let name = self.kind.name();
        self.numbers[..].try_into().map_err(|_| {
            ParseError(match self.numbers.get(N) {
                Some(extra) => format!("\"{extra}\" is a number too many: {name} takes {expected}"),
                None => format!("\"{name}\" needs {expected}"),
            })
        })
    }
}

/// A list goes on after a comma, or up to its closing bracket.
fn read_list(name: &str, words: &mut Words) -> Result<Spans, ParseError> {
    let bracketed = words.skip('[');
    let mut ranges = Vec::new();
    if matches!(words.peek(), Some(Token::Word(word)) if folded(word) == "none") {
        words.next();
    }
    loop {
        let mut ahead = words.clone();
        match ahead.next() {
            Some(Token::Word(word)) if is_numeric(word) => {
                *words = ahead;
                ensure!(
                    ranges.len() < MAX_ENTRIES,
                    "\"{name}\" is past the limit of a million entries"
                );
                ranges.push(read_range(word, words)?);
                if !words.skip(',') && !bracketed {
                    break;
                }
            }
            Some(Token::Sign(sign)) if sign == ',' || (sign == ';' && bracketed) => *words = ahead,
            _ => break,
        }
    }
    ensure!(
        !bracketed || words.skip(']'),
        "the bracket after \"{name}=\" is not closed after its numbers"
    );
    Ok(Spans::new(ranges))
}

/// Reads `5`, `10-20`, `10..20` or `10 - 20`.
fn read_range(word: &str, words: &mut Words) -> Result<(u64, u64), ParseError> {
    let mut text = folded(word);
    let mut ahead = words.clone();
    // A comma is by far the most common thing to follow, and settles it at once.
    if let Some(Token::Word(dash)) = ahead.next()
        && folded(dash) == "-"
        && let Some(Token::Word(last)) = ahead.next()
    {
        text = format!("{text}-{}", folded(last)).into();
        *words = ahead;
    }
    let ends = text.split_once('-').or_else(|| text.split_once(".."));
    let Some((first, last)) = ends.filter(|(first, _)| !first.is_empty()) else {
        return words.number(word).map(|number| (number, number));
    };
    ensure!(!last.is_empty(), "{} is a range without an end", quote(&text));
    let (first, last) = (read_number(first)?, read_number(last)?);
    ensure!(first <= last, "{} runs backwards: write {last}-{first}", quote(&text));
    Ok((first, last))
}
