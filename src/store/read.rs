//! Reads versioned TOML files, tolerating the encodings and capitals of files edited by hand.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::error::FileError;
use super::toml_error::TomlError;
use crate::i18n::{Language, MAX_INPUT, Message, decode, msg};

/// The size limit of a file, in bytes: enough for the largest position, and as much again for its
/// moves.
const MAX_FILE: u64 = 2 * MAX_INPUT as u64;

/// The parser keeps some fifty bytes for each token, so their number has a limit of its own. A
/// position is one token however long it is, and a move is three.
const MAX_TOKENS: usize = 4_000_000;

/// Reads a whole file. Returns `None` if it does not exist.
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

/// Decodes a file for the TOML parser. No-break spaces become plain ones, because text copied from
/// a web page often has them and TOML does not allow them.
pub fn decode_toml(bytes: &[u8]) -> String {
    decode(bytes).replace('\u{a0}', " ")
}

/// Reads and decodes a file. A missing file reads as empty.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    Ok(decode_toml(&read_bytes(path)?.unwrap_or_default()))
}

/// Counts the keys, values and tables of a text, leaving out the items of its lists. It only splits
/// the text into tokens, and keeps none of them.
pub fn count_entries(text: &str) -> usize {
    let (mut open_lists, mut entries) = (0usize, 0);
    for token in Source::new(text).lex().take(MAX_TOKENS) {
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment => {}
            TokenKind::RightSquareBracket => open_lists = open_lists.saturating_sub(1),
            TokenKind::LeftSquareBracket => (open_lists, entries) = (open_lists + 1, entries + 1),
            TokenKind::LeftCurlyBracket | TokenKind::Equals => entries += 1,
            _ => entries += usize::from(open_lists == 0),
        }
    }
    entries
}

/// Runs `parse`, and whenever it rejects a word that has capitals, tries again with that word in
/// lower case. People copy values from the screens, which capitalise them. If lower case does not
/// help, the error quotes the word as it was typed.
pub fn parse_ignoring_case<T>(
    path: &Path,
    text: &str,
    parse: impl Fn(&str) -> Result<T, TomlError>,
) -> Result<T, FileError> {
    if Source::new(text).lex().nth(MAX_TOKENS).is_some() {
        return Err(FileError::unreadable(path, msg!("store-too-many-tokens")));
    }
    let mut error = match parse(text) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => error,
    };
    let mut lowered = text.to_owned();
    while let Some(word) = lowered.get_mut(error.span.clone())
        && word.contains(|c: char| c.is_ascii_uppercase())
        && !word.contains('\n')
    {
        word.make_ascii_lowercase();
        match parse(&lowered) {
            Ok(parsed) => return Ok(parsed),
            Err(next) if next.span == error.span => break,
            Err(next) => error = next,
        }
    }
    Err(error.in_file(path, text))
}

/// Parses a file whose format is `version` or older. An error names the line of the mistake.
pub fn parse<T: DeserializeOwned>(path: &Path, text: &str, version: u32) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, TomlError> {
        // Serde turns our own messages into text at once, in the thread's current language. Always
        // use English, or the same fault met on two threads would look like two and be reported
        // twice.
        let parsed = Language::ENGLISH.with_current(|| toml::from_str(text));
        parsed.map_err(|error| TomlError::new(error.span(), error.message()))
    }
    // A newer format may not parse as this one, so its number is looked at first.
    match parse_ignoring_case(path, text, from_toml::<Versioned>)?.version {
        Some(found) if found > version.into() => {
            Err(FileError::unreadable(path, msg!("store-too-new", version = found)))
        }
        _ => parse_ignoring_case(path, text, from_toml),
    }
}
