//! A user's text, made safe to show.

use std::fmt::Display;
use std::path::Path;

use super::columns::shorten;
use super::language::Language;
use super::message::Message;

/// The most columns that a quoted word takes.
const QUOTED_WIDTH: usize = 40;
/// The most columns that another crate's message takes. It may quote a whole line of a file.
const LONGEST_CAUSE: usize = 200;

/// Spells out control codes, so that a terminal shows them rather than obeys them.
pub fn printable(text: &str) -> String {
    escape(text, |c| {
        c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    })
}

/// Spells out everything beyond ASCII.
pub fn ascii(text: &str) -> String {
    escape(text, |c| !c.is_ascii())
}

/// The same, but for the letters of the current language.
pub fn ascii_and_letters(text: &str) -> String {
    escape(text, |c| !Language::current().needs(c))
}

fn escape(text: &str, unwanted: impl Fn(char) -> bool) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if unwanted(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A user's word, fit for a message: quoted, short and printable.
pub fn quote(word: &str) -> String {
    format!("\"{}\"", printable(&shorten(word, QUOTED_WIDTH)))
}

/// What the system or another crate has said, made safe to print.
pub fn reported(error: impl Display) -> Message {
    printable(&shorten(error, LONGEST_CAUSE)).into()
}

/// A file's name, fit for a message.
pub fn file_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_disarms_control_codes_and_shortens() {
        assert_eq!(quote("a\x1b[2J\u{9b}"), r#""a\u{1b}[2J\u{9b}""#);
        assert_eq!(quote(&"9".repeat(99)).len(), 42);
    }
}
