//! Splits a condition into symbols, each in one spelling and with its place.

use crate::i18n::{Message, fold, msg, quote};
use crate::rules::errors::ParseError;
use crate::rules::notation::read_number;

/// What may be typed, longest first, and the spelling that is kept.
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
/// How much of what comes before a mistake is quoted.
const CONTEXT: usize = 16;

pub struct Symbol {
    pub text: String,
    /// As it was typed, but folded.
    typed: String,
    /// How many characters come before it.
    place: usize,
}

pub struct Symbols<'a> {
    typed: &'a str,
    pub all: Vec<Symbol>,
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.')
}

impl<'a> Symbols<'a> {
    /// Anything unknown becomes a symbol too, for the parser to refuse.
    pub fn new(typed: &'a str) -> Self {
        let visible = typed.chars().enumerate().filter_map(|(place, c)| Some((place, fold(c)?)));
        let (places, text): (Vec<usize>, String) = visible.unzip();
        let (mut rest, mut read, mut all) = (&*text, 0, Vec::new());
        while let Some(first) = rest.chars().next() {
            let known = SPELLINGS.iter().find(|(typed, _)| rest.starts_with(typed));
            let length = match known {
                Some((typed, _)) => typed.len(),
                None if is_in_a_word(first) => {
                    rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len())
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

    /// The mistake, with the place of the symbol that has this index.
    pub fn mistake(&self, index: usize, cause: Message) -> ParseError {
        let place = self.all.get(index).map_or(self.typed.chars().count(), |symbol| symbol.place);
        let before = self.typed.chars().take(place).skip(place.saturating_sub(CONTEXT));
        let (before, place) = (String::from_iter(before), place + 1);
        ParseError::new(match before.trim() {
            "" => msg!("condition-mistake-at-start", cause),
            before => msg!("condition-mistake", place, before = quote(before), cause),
        })
    }

    /// What stands at the index, for a message.
    pub fn found(&self, index: usize) -> Message {
        self.all.get(index).map_or_else(|| msg!("condition-end"), |it| quote(&it.typed).into())
    }

    /// As it was typed, in lower case and on one line.
    pub fn folded(&self) -> String {
        self.typed
            .chars()
            .filter_map(fold)
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .collect()
    }

    /// For symbols that have been parsed: with plain numbers, and a space around each operator.
    pub fn spaced_out(&self) -> String {
        let (mut text, mut is_glued, mut follows_a_term) = (String::new(), true, false);
        for Symbol { text: symbol, .. } in &self.all {
            let is_word =
                symbol.starts_with(is_in_a_word) && !matches!(&**symbol, "and" | "or" | "not");
            let is_tight = matches!(&**symbol, ")" | "," | "^") || symbol == "(" && follows_a_term;
            if !is_glued && !is_tight {
                text.push(' ');
            }
            let number =
                symbol.starts_with(|c: char| c.is_ascii_digit()).then(|| read_number(symbol));
            text += &number.and_then(Result::ok).map_or(symbol.clone(), |it| it.to_string());
            is_glued = matches!(&**symbol, "(" | "^") || symbol == "-" && !follows_a_term;
            follows_a_term = is_word || symbol == ")";
        }
        text
    }
}
