//! English put together in code, for the parts that do not use the catalogue.

use std::fmt::Display;

pub use crate::words::{file_name as path, *};

/// `1 stone`, `3 stones`.
pub fn count(number: impl Into<u128>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// The text with its first letter in upper case.
pub fn capital(text: impl Display) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    let first = chars.next().map(|c| c.to_ascii_uppercase());
    first.into_iter().chain(chars).collect()
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}
