//! Makes text from the user or from a file safe to print in a terminal.

use std::fmt::Display;
use std::path::Path;

use super::columns::shorten;
use super::language::Language;
use super::message::Message;

/// The most columns that a quoted word takes.
const MAX_QUOTED_WIDTH: usize = 40;
/// The most columns that another crate's message takes. It may quote a whole line of a file.
const MAX_CAUSE_WIDTH: usize = 200;

/// Escapes control codes and bidirectional overrides, so that a terminal shows them instead of
/// obeying them.
pub fn printable(text: &str) -> String {
    escape(text, |c| {
        c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    })
}

/// Escapes every character that is not ASCII.
pub fn ascii(text: &str) -> String {
    escape(text, |c| !c.is_ascii())
}

/// Like [`ascii`], but keeps the letters of the current language, such as Hangul in Korean.
pub fn ascii_and_letters(text: &str) -> String {
    escape(text, |c| !Language::current().has_char(c))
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
    format!("\"{}\"", printable(&shorten(word, MAX_QUOTED_WIDTH)))
}

/// The text of an error from the system or another crate, shortened and made safe to print.
pub fn foreign_error(error: impl Display) -> Message {
    printable(&shorten(error, MAX_CAUSE_WIDTH)).into()
}

/// A file's whole path, made safe to print.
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
