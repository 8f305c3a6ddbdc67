//! The numbers and options that follow a game's name.

use super::lists::{read_entries, read_list};
use super::number::is_numeric;
use super::tokens::{Token, Tokens};
use crate::i18n::{Message, folded, msg, quote};
use crate::rules::errors::{ParseError, require_readable};
use crate::rules::range_set::RangeSet;

/// What follows an option's equals sign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OptionKind {
    Number,
    /// Numbers and ranges, as in `2,4-6`.
    List,
    /// One word, which the game reads itself.
    Text,
    /// Any text in brackets, which the game reads itself.
    Bracketed,
    /// A list of words and pairs, as in `king,1:2`, which the game reads itself.
    Entries,
}

enum Value {
    Number(u64),
    List(RangeSet),
    Text(String),
    Entries(Vec<String>),
}

/// What was typed for one game, sorted into its bare numbers and its options. The game takes what
/// it needs from here, and never sees the text.
pub struct GameArgs {
    game: &'static str,
    pub numbers: Vec<u64>,
    options: Vec<(&'static str, Value)>,
}

impl GameArgs {
    pub fn new(game: &'static str) -> Self {
        Self { game, numbers: Vec::new(), options: Vec::new() }
    }

    /// Reads the value of an option whose name has just been passed.
    pub fn read_option(
        &mut self,
        name: &'static str,
        kind: OptionKind,
        words: &mut Tokens,
    ) -> Result<(), ParseError> {
        require_readable!(words.skip('='), msg!("notation-missing-equals", name));
        require_readable!(
            self.options.iter().all(|(given, _)| *given != name),
            msg!("notation-option-twice", name)
        );
        let value = match kind {
            OptionKind::List => Value::List(read_list(name, words)?),
            OptionKind::Bracketed => Value::Text(words.bracketed(name)?.into()),
            OptionKind::Entries => Value::Entries(read_entries(name, words)?),
            _ => match words.next() {
                Some(Token::Word(text)) if kind == OptionKind::Text => {
                    Value::Text(folded(text).into())
                }
                Some(Token::Word(number)) => Value::Number(words.number(number)?),
                _ => return Err(ParseError::new(msg!("notation-missing-value", name))),
            },
        };
        self.options.push((name, value));
        self.refuse_a_stuck_number(name, words)
    }

    /// In `code=4.(3)` the 3 is meant as a part of the value, and must not become a heap. Heaps
    /// that are still to come may follow a comma, as in a spreadsheet's row.
    fn refuse_a_stuck_number(&self, name: &'static str, words: &Tokens) -> Result<(), ParseError> {
        let Some((signs, _)) = words.stuck().filter(|(_, word)| is_numeric(word)) else {
            return Ok(());
        };
        require_readable!(
            self.numbers.is_empty() && matches!(&*folded(signs), "" | "," | ";"),
            msg!("notation-stuck", word = quote(words.up_to_a_space()), name)
        );
        Ok(())
    }

    fn take(&mut self, name: &str) -> Option<Value> {
        let index = self.options.iter().position(|(given, _)| *given == name)?;
        Some(self.options.swap_remove(index).1)
    }

    pub fn number(&mut self, name: &str) -> Option<u64> {
        if let Value::Number(number) = self.take(name)? { Some(number) } else { None }
    }

    pub fn list(&mut self, name: &str) -> Option<RangeSet> {
        if let Value::List(list) = self.take(name)? { Some(list) } else { None }
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        if let Value::Text(text) = self.take(name)? { Some(text) } else { None }
    }

    pub fn entries(&mut self, name: &str) -> Option<Vec<String>> {
        if let Value::Entries(entries) = self.take(name)? { Some(entries) } else { None }
    }

    /// One number or more; `expected` says what they are.
    pub fn at_least_one(self, expected: Message) -> Result<Vec<u64>, ParseError> {
        require_readable!(
            !self.numbers.is_empty(),
            msg!("notation-needs", game = self.game, expected)
        );
        Ok(self.numbers)
    }

    /// The sizes of one heap or more.
    pub fn heaps(self) -> Result<Vec<u64>, ParseError> {
        let expected = msg!("notation-some-heaps", game = self.game);
        self.at_least_one(expected)
    }

    pub fn exactly<const N: usize>(&self, expected: Message) -> Result<[u64; N], ParseError> {
        let game = self.game;
        self.numbers[..].try_into().map_err(|_| {
            ParseError::new(match self.numbers.get(N) {
                Some(&number) => msg!("notation-extra-number", number, game, expected),
                None => msg!("notation-needs", game, expected),
            })
        })
    }
}
