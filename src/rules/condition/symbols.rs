//! The lexer: splits a condition into symbols, normalises their spelling, and records where each
//! was typed.

use crate::i18n::{Message, fold, msg, quote};
use crate::rules::errors::ParseError;
use crate::rules::notation::read_number;

/// Operators and brackets as they may be typed, each with its canonical spelling. The first match
/// is used, so `!=` must come before `!`.
const SPELLINGS: [(&str, &str); 18] = [
    ("**", "^"),
    ("//", "/"),
    ("&&", "and"),
    ("||", "or"),
    ("<=", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("!", "not"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
    ("÷", "/"),
    ("[", "("),
    ("{", "("),
    ("]", ")"),
    ("}", ")"),
];
/// How many characters before an error its message quotes.
const CONTEXT_CHARS: usize = 16;

pub struct Symbol {
    /// The canonical spelling.
    pub text: String,
    /// The spelling that was typed, after [`fold`]. Error messages quote this.
    typed: String,
    /// The symbol's offset in the typed text, in characters.
    place: usize,
}

pub struct Symbols<'a> {
    typed: &'a str,
    pub all: Vec<Symbol>,
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.')
}

impl<'a> Symbols<'a> {
    /// Splits `typed` into symbols. This cannot fail: an unknown character becomes a symbol too,
    /// which the parser then rejects.
    pub fn new(typed: &'a str) -> Self {
        let visible = typed.chars().enumerate().filter_map(|(place, c)| Some((place, fold(c)?)));
        let (places, text): (Vec<usize>, String) = visible.unzip();
        let (mut rest, mut read, mut all) = (&*text, 0, Vec::new());
        while let Some(first) = rest.chars().next() {
            let known = SPELLINGS.iter().find(|(typed, _)| rest.starts_with(typed));
            let length = match known {
                Some((typed, _)) => typed.len(),
                None if is_word_char(first) => {
                    rest.find(|c| !is_word_char(c)).unwrap_or(rest.len())
                }
                None => first.len_utf8(),
            };
            let (word, after) = rest.split_at(length);
            if !first.is_whitespace() {
                let text = known.map_or(word, |(_, kept)| kept).into();
                all.push(Symbol { text, typed: word.into(), place: places[read] });
            }
            (rest, read) = (after, read + word.chars().count());
        }
        Self { typed, all }
    }

    pub fn has(&self, text: &str) -> bool {
        self.all.iter().any(|symbol| symbol.text == text)
    }

    /// An error that points at the symbol at `index`, or at the end of the text if there is none.
    pub fn error(&self, index: usize, cause: Message) -> ParseError {
        let place = self.all.get(index).map_or(self.typed.chars().count(), |symbol| symbol.place);
        let before = self.typed.chars().take(place).skip(place.saturating_sub(CONTEXT_CHARS));
        let (before, place) = (String::from_iter(before), place + 1);
        ParseError::new(match before.trim() {
            "" => msg!("condition-mistake-at-start", cause),
            before => msg!("condition-mistake", place, before = quote(before), cause),
        })
    }

    /// Names the symbol at `index`, or the end of the text, for an "expected X, but found Y"
    /// message.
    pub fn found(&self, index: usize) -> Message {
        self.all.get(index).map_or_else(|| msg!("condition-end"), |it| quote(&it.typed).into())
    }

    /// The condition as it was typed, but in lower case and on one line.
    pub fn folded(&self) -> String {
        self.typed
            .chars()
            .filter_map(fold)
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .collect()
    }

    /// The canonical text: standard spellings, numbers in plain digits, and spaces around the
    /// binary operators other than `^`. The symbols must have parsed without an error.
    pub fn canonical(&self) -> String {
        let (mut text, mut is_glued, mut follows_a_term) = (String::new(), true, false);
        for Symbol { text: symbol, .. } in &self.all {
            let is_word =
                symbol.starts_with(is_word_char) && !matches!(&**symbol, "and" | "or" | "not");
            let is_tight = matches!(&**symbol, ")" | "," | "^") || symbol == "(" && follows_a_term;
            if !is_glued && !is_tight {
                text.push(' ');
            }
            if symbol.starts_with(|c: char| c.is_ascii_digit())
                && let Ok(number) = read_number(symbol)
            {
                text += &number.to_string();
            } else {
                text += symbol;
            }
            is_glued = matches!(&**symbol, "(" | "^") || symbol == "-" && !follows_a_term;
            follows_a_term = is_word || symbol == ")";
        }
        text
    }
}
