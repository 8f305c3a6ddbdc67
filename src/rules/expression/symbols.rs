//! The lexer: splits a condition or a rule into symbols, normalises their spelling, and records where each
//! was typed.

use crate::i18n::{Message, fold, msg, quote};
use crate::rules::errors::{ParseError, require_readable};
use crate::rules::notation::read_number;

/// Operators and brackets as they may be typed, each with its canonical spelling. The first match
/// is used, so `!=` must come before `!`.
const SPELLINGS: [(&str, &str); 19] = [
    ("..", ".."),
    ("<<", "<<"),
    (">>", ">>"),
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
    ("{", "("),
    ("}", ")"),
];
pub const KEYWORDS: [&str; 7] = ["and", "or", "not", "if", "else", "for", "in"];
const MAX_LENGTH: usize = 1000;
/// How many characters before an error its message quotes.
const CONTEXT_CHARS: usize = 16;

/// What a text is. In a condition square brackets are just brackets, and in a rule they are piles.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Condition,
    Rule,
}

/// The selector by which a message in the catalogue chooses its wording.
impl From<Subject> for Message {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Condition => "condition".into(),
            Subject::Rule => "rule".into(),
        }
    }
}

pub struct Symbol {
    /// The canonical spelling.
    pub text: String,
    /// The spelling that was typed, after [`fold`]. Error messages quote this.
    pub typed: String,
    /// The symbol's offset in the typed text, in characters.
    place: usize,
}

pub struct Symbols<'a> {
    pub subject: Subject,
    typed: &'a str,
    pub all: Vec<Symbol>,
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.')
}

impl<'a> Symbols<'a> {
    /// Splits `typed` into symbols, unless it is too long. An unknown character becomes a symbol
    /// too, which the parser then rejects.
    pub fn new(typed: &'a str, subject: Subject) -> Result<Self, ParseError> {
        let typed = typed.trim();
        require_readable!(
            typed.chars().nth(MAX_LENGTH).is_none(),
            msg!("expression-too-long", subject, most = MAX_LENGTH)
        );
        let visible = typed.chars().enumerate().filter_map(|(place, c)| Some((place, fold(c)?)));
        let (places, text): (Vec<usize>, String) = visible.unzip();
        let (mut rest, mut read, mut all) = (&*text, 0, Vec::new());
        while let Some(first) = rest.chars().next() {
            let known = SPELLINGS.iter().find(|(typed, _)| rest.starts_with(typed));
            let length = match known {
                Some((typed, _)) => typed.len(),
                None if is_word_char(first) => {
                    let word = rest.split(|c| !is_word_char(c)).next().unwrap_or(rest);
                    word.find("..").unwrap_or(word.len())
                }
                None => first.len_utf8(),
            };
            let (word, after) = rest.split_at(length);
            if !first.is_whitespace() {
                let text = match (word, subject) {
                    ("[", Subject::Condition) => "(",
                    ("]", Subject::Condition) => ")",
                    _ => known.map_or(word, |(_, kept)| kept),
                };
                all.push(Symbol { text: text.into(), typed: word.into(), place: places[read] });
            }
            (rest, read) = (after, read + word.chars().count());
        }
        Ok(Self { subject, typed, all })
    }

    /// An error that points at the symbol at `index`, or at the end of the text if there is none.
    pub fn error(&self, index: usize, cause: Message) -> ParseError {
        let place = self.all.get(index).map_or(self.typed.chars().count(), |symbol| symbol.place);
        let before = self.typed.chars().take(place).skip(place.saturating_sub(CONTEXT_CHARS));
        let (before, place) = (String::from_iter(before), place + 1);
        let subject = self.subject;
        ParseError::new(match before.trim() {
            "" => msg!("expression-mistake-at-start", subject, cause),
            before => msg!("expression-mistake", subject, place, before = quote(before), cause),
        })
    }

    /// Names the symbol at `index`, or the end of the text, for an "expected X, but found Y"
    /// message.
    pub fn found(&self, index: usize) -> Message {
        self.all.get(index).map_or_else(|| msg!("expression-end"), |it| quote(&it.typed).into())
    }

    /// What was typed from the symbol at `from` up to the one at `to`.
    pub fn typed_between(&self, from: usize, to: usize) -> String {
        let [from, to] =
            [from, to].map(|index| self.all.get(index).map_or(usize::MAX, |it| it.place));
        String::from_iter(self.typed.chars().take(to).skip(from)).trim_end().into()
    }

    /// The text to show and to save. The canonical text can be longer than what was typed. If it is
    /// over the limit, a saved game could not be read back, so the typed spelling is kept instead.
    pub fn text(&self) -> String {
        let canonical = self.canonical();
        if canonical.len() <= MAX_LENGTH { canonical } else { self.folded() }
    }

    /// The text as it was typed, but in lower case and on one line.
    fn folded(&self) -> String {
        self.typed
            .chars()
            .filter_map(fold)
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .collect()
    }

    /// The canonical text: standard spellings, numbers in plain digits, and spaces around the
    /// binary operators other than `^`. In a rule no arithmetic has spaces, since `1..n - 1` would
    /// mislead. The symbols must have parsed without an error.
    fn canonical(&self) -> String {
        let (mut text, mut is_glued, mut follows_a_term) = (String::new(), true, false);
        for Symbol { text: symbol, .. } in &self.all {
            let symbol = symbol.as_str();
            let is_word = symbol.starts_with(is_word_char) && !KEYWORDS.contains(&symbol);
            let is_unspaced = matches!(symbol, "^" | "..")
                || self.subject == Subject::Rule && matches!(symbol, "+" | "-" | "*" | "/" | "%");
            let is_tight = matches!(symbol, ")" | "]" | "," | ";")
                || follows_a_term && (is_unspaced || matches!(symbol, "(" | "["));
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
            is_glued =
                is_unspaced || matches!(symbol, "(" | "[") || symbol == "-" && !follows_a_term;
            follows_a_term = is_word && !is_unspaced || matches!(symbol, ")" | "]");
        }
        text
    }
}
