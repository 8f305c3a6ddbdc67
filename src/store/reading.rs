//! Reading versioned TOML files, however they were typed or saved.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::error::FileError;
use super::rewording::reworded;
use crate::i18n::{Language, MAX_INPUT, Message, decode, msg};

/// The largest position, and room for its moves.
const MAX_FILE: u64 = 2 * MAX_INPUT as u64;

/// `None` if there is no such file.
pub fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MAX_FILE => {
            Err(FileError::unreadable(path, msg!("store-too-large")))
        }
        Ok(_) => Ok(Some(bytes)),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(error) => Err(FileError::unreadable(path, Message::from(&error))),
    }
}

/// Text copied from a web page has no-break spaces, which TOML does not allow.
pub fn text_of(bytes: &[u8]) -> String {
    decode(bytes).replace('\u{a0}', " ")
}

/// A file that is not there is empty.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    Ok(text_of(&read_bytes(path)?.unwrap_or_default()))
}

/// What a parser has against a text, and where.
pub struct Objection {
    span: Range<usize>,
    message: String,
}

impl Objection {
    pub fn new(span: Option<Range<usize>>, message: &str) -> Self {
        Self { span: span.unwrap_or_default(), message: message.replace('\n', ", ") }
    }

    fn in_file(self, path: &Path, text: &str) -> FileError {
        let before = text.as_bytes().get(..self.span.start).unwrap_or_default();
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        let cause = reworded(&self.message);
        FileError::unreadable(path, msg!("shared-on-line", line, cause))
    }
}

/// The screens show values with capitals, so a word that `parse` objects to is tried again in lower
/// case. If that does not help, it is reported as it was typed.
pub fn in_any_case<T>(
    path: &Path,
    text: &str,
    parse: impl Fn(&str) -> Result<T, Objection>,
) -> Result<T, FileError> {
    let mut objection = match parse(text) {
        Ok(parsed) => return Ok(parsed),
        Err(objection) => objection,
    };
    let mut lowered = text.to_owned();
    while let Some(word) = lowered.get_mut(objection.span.clone())
        && word.contains(|c: char| c.is_ascii_uppercase())
        && !word.contains('\n')
    {
        word.make_ascii_lowercase();
        match parse(&lowered) {
            Ok(parsed) => return Ok(parsed),
            Err(next) if next.span == objection.span => break,
            Err(next) => objection = next,
        }
    }
    Err(objection.in_file(path, text))
}

/// Reads a file of format `version`, naming the line of any mistake.
pub fn parse<T: DeserializeOwned>(path: &Path, text: &str, version: u32) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Objection> {
        // Serde turns our own messages into text at once. Every thread must get the same text, or
        // one fault would be reported twice.
        let parsed = Language::ENGLISH.speak(|| toml::from_str(text));
        parsed.map_err(|error| Objection::new(error.span(), error.message()))
    }
    // A newer format may not parse as this one, so its number is looked at first.
    match in_any_case(path, text, from_toml::<Versioned>)?.version {
        Some(found) if found > version.into() => {
            Err(FileError::unreadable(path, msg!("store-too-new", version = found)))
        }
        _ => in_any_case(path, text, from_toml),
    }
}
