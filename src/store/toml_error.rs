//! Turns the errors of serde and the TOML parser into messages that can be translated.

use std::ops::Range;
use std::path::Path;

use super::error::FileError;
use crate::i18n::{Message, foreign_error, msg};

/// An error from `toml` or `toml_edit`, with the bytes of the text that it points at.
pub struct TomlError {
    pub span: Range<usize>,
    message: String,
}

impl TomlError {
    pub fn new(span: Option<Range<usize>>, message: &str) -> Self {
        Self { span: span.unwrap_or_default(), message: message.replace('\n', ", ") }
    }

    /// Converts this to an error that names the file and the line. `text` is what was parsed.
    pub fn in_file(self, path: &Path, text: &str) -> FileError {
        let before = text.as_bytes().get(..self.span.start).unwrap_or_default();
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        let cause = translate(&self.message);
        FileError::unreadable(path, msg!("shared-on-line", line, cause))
    }
}

/// Maps serde's common errors, such as ``unknown field `them`, expected `theme` or `ascii` ``, to
/// messages of the catalogue. Any other error is quoted in English.
fn translate(text: &str) -> Message {
    let (fault, expected) = text.rsplit_once("`, expected ").unwrap_or((text, ""));
    let expected = Message::one_of(expected.split('`').skip(1).step_by(2).map(String::from));
    let (opening, word) = fault.split_once(" `").unwrap_or_default();
    let word = foreign_error(word.strip_suffix('`').unwrap_or(word));
    match opening {
        "unknown field" => msg!("store-unexpected-key", word, expected),
        "unknown variant" => msg!("store-unexpected-value", word, expected),
        "missing field" => msg!("store-missing-key", word),
        _ => msg!("store-malformed", cause = foreign_error(text)),
    }
}
