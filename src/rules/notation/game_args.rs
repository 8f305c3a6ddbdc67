//! The numbers and options that follow a game's name.

use super::lists::{read_entries, read_list};
use super::number::is_numeric;
use super::tokens::{Token, Tokens};
use crate::i18n::{Message, folded, msg, quote};
use crate::rules::ending::Ending;
use crate::rules::errors::{ParseError, require_readable};
use crate::rules::range_set::RangeSet;

/// An option of a game, such as `step=3`.
#[derive(Debug, Clone, Copy)]
pub struct GameOption {
    pub name: &'static str,
    pub kind: OptionKind,
    /// A value for messages to show. A test checks that the game accepts it.
    pub example: &'static str,
}

impl GameOption {
    pub fn with_example(&self) -> String {
        format!("{}={}", self.name, self.example)
    }
}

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

/// The arguments that were typed after a game's name: its plain numbers, and its options by name.
/// The game builds its position from these, so it does not have to parse text itself.
pub struct GameArgs {
    game: &'static str,
    pub numbers: Vec<u64>,
    /// Each bracket among the numbers, as `[` or `]`, with how many numbers came before it.
    pub brackets: Vec<(char, usize)>,
    /// Whether no numbers were typed, and those above only stand in for the sizes of a table.
    pub is_for_a_table: bool,
    /// The ending as far as it has been read, for a message that restates the position.
    pub ending: Ending,
    options: Vec<(&'static str, Value)>,
}

impl GameArgs {
    pub fn new(game: &'static str) -> Self {
        let (numbers, brackets, options) = Default::default();
        Self { game, numbers, brackets, is_for_a_table: false, ending: Ending::Normal, options }
    }

    /// Reads `=VALUE` from `words`, which has just yielded the option's name.
    pub fn read_option(
        &mut self,
        option: &GameOption,
        words: &mut Tokens,
    ) -> Result<(), ParseError> {
        let (GameOption { name, kind, .. }, example) = (*option, || option.with_example());
        require_readable!(
            words.skip('='),
            msg!("notation-missing-equals", name, example = example())
        );
        require_readable!(
            self.options.iter().all(|(given, _)| *given != name),
            msg!("notation-option-twice", name)
        );
        let value = match kind {
            OptionKind::List => Value::List(read_list(name, words)?),
            OptionKind::Bracketed => {
                require_readable!(
                    words.skip('['),
                    msg!("notation-needs-brackets", name, example = example())
                );
                Value::Text(words.up_to_closing_bracket(name)?.into())
            }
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
        self.refuse_attached_number(name, words)
    }

    /// Refuses a number that touches the option's value. In `code=4.(3)` the 3 is meant as part of
    /// the code, and must not silently become a heap. The exception is a comma before the first
    /// heap, which is how a row of a spreadsheet is pasted.
    fn refuse_attached_number(&self, name: &'static str, words: &Tokens) -> Result<(), ParseError> {
        let Some((signs, _)) = words.attached_word().filter(|(_, word)| is_numeric(word)) else {
            return Ok(());
        };
        require_readable!(
            self.numbers.is_empty() && matches!(&*folded(signs), "" | "," | ";"),
            msg!("notation-stuck", word = quote(words.up_to_a_space()), name)
        );
        Ok(())
    }

    /// The value of each option that the game reads itself as one text.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.options.iter().filter_map(|(_, value)| match value {
            Value::Text(text) => Some(&**text),
            _ => None,
        })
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

    /// The plain numbers, of which there must be at least one. `expected` describes them in the
    /// error.
    pub fn at_least_one(self, expected: Message) -> Result<Vec<u64>, ParseError> {
        require_readable!(
            !self.numbers.is_empty(),
            msg!("notation-needs", game = self.game, expected)
        );
        Ok(self.numbers)
    }

    /// The sizes of one heap or more. `options` are those that the game cannot do without, for the
    /// example in the error.
    pub fn heaps(self, options: Option<String>) -> Result<Vec<u64>, ParseError> {
        let options = options.map(|options| format!(" {options}")).unwrap_or_default();
        let expected =
            msg!("notation-some-heaps", example = format!("{} 3 4 5{options}", self.game));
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
