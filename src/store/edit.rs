//! Changing values in a file that a person may have written, and leaving the rest as it is.

use std::path::Path;

use serde::Serialize;
use toml_edit::{DocumentMut, Item};

use super::error::FileError;
use super::read::{decode_toml, parse_ignoring_case};
use super::toml_error::TomlError;
use crate::i18n::utf16_order;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// A comment may be in any encoding. While the file is edited, each byte of one that is not ASCII
/// is this private character plus the byte.
const STAND_IN: u32 = 0x10_fe00;

fn hide_comments(file: &[u8]) -> Vec<u8> {
    let (mut hidden, mut in_comment) = (Vec::with_capacity(file.len()), false);
    for &byte in file {
        in_comment = byte == b'#' || in_comment && !matches!(byte, b'\n' | b'\r');
        match char::from_u32(STAND_IN + u32::from(byte)) {
            Some(stand_in) if in_comment && !byte.is_ascii() => {
                hidden.extend(stand_in.encode_utf8(&mut [0; 4]).bytes())
            }
            _ => hidden.push(byte),
        }
    }
    hidden
}

fn restore_comments(text: &str, file: &mut Vec<u8>) {
    for c in text.chars() {
        match u32::from(c).checked_sub(STAND_IN).and_then(|byte| u8::try_from(byte).ok()) {
            Some(byte) => file.push(byte),
            None => file.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
}

pub fn document_of(fields: &impl Serialize) -> DocumentMut {
    toml_edit::ser::to_document(fields).expect("our own fields are valid TOML")
}

/// The `old` file with each key set to its value. UTF-16 becomes UTF-8.
pub fn set_values<'a>(
    path: &Path,
    old: &[u8],
    changes: impl Iterator<Item = (&'a str, &'a Item)>,
) -> Result<Vec<u8>, FileError> {
    let text = if utf16_order(old).is_some() {
        decode_toml(old)
    } else {
        decode_toml(&hide_comments(old))
    };
    let mut document = parse_ignoring_case(path, &text, |text| {
        text.parse::<DocumentMut>().map_err(|error| TomlError::new(error.span(), error.message()))
    })?;
    for (key, item) in changes {
        let is_same_key = |typed: &&str| typed.eq_ignore_ascii_case(key);
        let key =
            document.iter().map(|(typed, _)| typed).find(is_same_key).unwrap_or(key).to_owned();
        let replaced = std::mem::replace(&mut document[&key], item.clone());
        if let Some((value, replaced)) = document[&key].as_value_mut().zip(replaced.as_value()) {
            value.decor_mut().clone_from(replaced.decor());
        }
    }
    let line_end = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    let mut new =
        if old.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.into() } else { Vec::new() };
    restore_comments(&document.to_string().replace('\n', line_end), &mut new);
    Ok(new)
}
