//! Changes values in a TOML file that a person may have written, and keeps every other byte.
//!
//! A comment may be in any encoding, but the parser needs UTF-8. So the parser is given a cleaned
//! copy of the same length, only to find the values. The changes are made to the original bytes.

use std::ops::Range;
use std::path::Path;

use serde::Serialize;
use toml_edit::{Array, Document, DocumentMut, Item, Value};

use super::error::FileError;
use super::read::parse_ignoring_case;
use super::toml_error::TomlError;
use crate::i18n::{decode, utf16_order};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A range of the old file, and the text to put in its place.
type Splice = (Range<usize>, String);

pub fn document_of(fields: &impl Serialize) -> DocumentMut {
    toml_edit::ser::to_document(fields).expect("our own fields are valid TOML")
}

/// Returns the file `old` with each top-level key in `changes` set to its value. A missing key is
/// added after the last top-level value. A UTF-16 file is first converted to UTF-8 with LF.
pub fn set_values<'a>(
    path: &Path,
    old: &[u8],
    changes: impl Iterator<Item = (&'a str, &'a Item)>,
) -> Result<Vec<u8>, FileError> {
    let old = if utf16_order(old).is_some() { &decode(old).into_bytes() } else { old };
    let text = parsable_copy(old);
    let document = parse_ignoring_case(path, &text, |text| {
        Document::parse(text.to_owned()).map_err(|it| TomlError::new(it.span(), it.message()))
    })?;
    let values = || document.iter().filter_map(|(key, item)| Some((key, item.as_value()?)));
    let mut splices = Vec::new();
    let last_value_end = values().map(|(_, value)| span(value).end).max();
    for (key, item) in changes {
        let Some((_, value)) = values().find(|(typed, _)| typed.eq_ignore_ascii_case(key)) else {
            splices.push(add_line(old, last_value_end, &format!("{key} = {item}")));
            continue;
        };
        match (value.as_array(), item.as_array()) {
            (Some(array), Some(new)) if text[span(value)].contains('#') => {
                splices.extend(change_elements(&text, array, new));
            }
            _ => splices.push((span(value), item.to_string())),
        }
    }
    splices.sort_by_key(|(range, _)| range.start);
    let (mut new, mut copied) = (Vec::new(), 0);
    for (range, replacement) in splices {
        new.extend(&old[copied..range.start]);
        new.extend(replacement.bytes());
        copied = range.end;
    }
    new.extend(&old[copied..]);
    Ok(new)
}

/// Blanks out what [`super::read::decode_toml`] tolerates and the parser does not. Every byte keeps
/// its offset.
fn parsable_copy(file: &[u8]) -> String {
    let mut text = String::new();
    for chunk in file.utf8_chunks() {
        text += chunk.valid();
        text += &" ".repeat(chunk.invalid().len());
    }
    for blank in ["\u{feff}", "\u{a0}", "\x1a"] {
        text = text.replace(blank, &" ".repeat(blank.len()));
    }
    text.replace("\r\n", " \n").replace('\r', "\n")
}

fn span(value: &Value) -> Range<usize> {
    value.span().expect("a parsed value has a span")
}

/// Inserts `line` below the line that has the offset `after`, or else at the top of the file.
fn add_line(file: &[u8], after: Option<usize>, line: &str) -> Splice {
    let newline = if file.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    let Some(after) = after else {
        let marks = file.chunks(BYTE_ORDER_MARK.len()).take_while(|&it| it == BYTE_ORDER_MARK);
        let top = marks.flatten().count();
        return (top..top, format!("{line}{newline}"));
    };
    // Ctrl-Z ends a DOS file, and must stay last.
    let end = after + file[after..].iter().take_while(|byte| !b"\r\n\x1a".contains(byte)).count();
    (end..end, format!("{newline}{line}"))
}

/// Changes an array one element at a time, to keep the comments between its elements.
fn change_elements(text: &str, old: &Array, new: &Array) -> Vec<Splice> {
    let mut splices = Vec::new();
    let mut new = new.iter().map(Value::to_string);
    for value in old {
        if let Some(element) = new.next() {
            splices.push((span(value), element));
            continue;
        }
        splices.push((span(value), String::new()));
        let suffix = value.decor().suffix().and_then(|suffix| suffix.span());
        let comma = suffix.unwrap_or(span(value)).end;
        if text[comma..].starts_with(',') {
            splices.push((comma..comma + 1, String::new()));
        }
    }
    let added = Vec::from_iter(new).join(", ");
    if !added.is_empty() {
        let bracket = old.span().expect("a parsed array has a span").end - 1;
        let comma = if old.is_empty() || old.trailing_comma() { "" } else { ", " };
        splices.push((bracket..bracket, format!("{comma}{added}")));
    }
    splices
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(old: &[u8], changes: &str) -> Vec<u8> {
        let changes = document_of(&changes.parse::<toml::Table>().unwrap());
        set_values(Path::new("a.toml"), old, changes.iter()).unwrap()
    }

    #[test]
    fn only_the_values_change_and_missing_keys_are_added_at_the_top_level() {
        let cases: [(&[u8], &[u8]); 14] = [
            (b"", b"a = 1\nb = 2\n"),
            (b"\xef\xbb\xbf# only\r\n", b"\xef\xbb\xbfa = 1\r\nb = 2\r\n# only\r\n"),
            (b"\xef\xbb\xbfa=0\r\n", b"\xef\xbb\xbfa=1\r\nb = 2\r\n"),
            ("\u{feff}\u{feff}".as_bytes(), "\u{feff}\u{feff}a = 1\nb = 2\n".as_bytes()),
            (b"b = 0", b"b = 2\na = 1"),
            (b"a = 0 # caf\xe9", b"a = 1 # caf\xe9\nb = 2"),
            (b"a = 0\x1a", b"a = 1\nb = 2\x1a"),
            (b"# old Mac\rb = 0\ra = 0\r", b"# old Mac\rb = 2\ra = 1\r"),
            (b"A\xc2\xa0= True\n", b"A\xc2\xa0= 1\nb = 2\n"),
            (b"a = [\r\n  0,\r\n] # end\r\n", b"a = 1 # end\r\nb = 2\r\n"),
            (b"c = [\n  0,\n]\n\n[t]\na = 0", b"c = [\n  0,\n]\na = 1\nb = 2\n\n[t]\na = 0"),
            (b"[t]\na = 0\n", b"a = 1\nb = 2\n[t]\na = 0\n"),
            ("'가' = 0\n'나' = 0".as_bytes(), "'가' = 0\n'나' = 0\na = 1\nb = 2".as_bytes()),
            (b"\xff\xfea\0=\x000\0#\0\xe9\0\r\0\n\0", "a=1#é\nb = 2\n".as_bytes()),
        ];
        for (old, new) in cases {
            assert_eq!(set(old, "a = 1\nb = 2"), new, "{}", old.escape_ascii());
        }
    }

    #[test]
    fn comments_inside_an_array_are_kept() {
        for (old, elements, new) in [
            ("[\n  1,\n  2,\n]", "[1]", "[1]"),
            ("[\n  1, # x\n]", "[1, 2, 3]", "[\n  1, # x\n2, 3]"),
            ("[1, # x\n2]", "[1, 3, 4]", "[1, # x\n3, 4]"),
            ("[# x\n]", "[1]", "[# x\n1]"),
            ("[1, # x\n2 # y, z\n, 3]", "[1]", "[1, # x\n # y, z\n ]"),
            ("[1, # x\n2, # y\n]", "[]", "[ # x\n # y\n]"),
        ] {
            let edited = set(format!("a = {old}").as_bytes(), &format!("a = {elements}"));
            assert_eq!(String::from_utf8(edited).unwrap(), format!("a = {new}"));
        }
    }
}
