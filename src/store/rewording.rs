//! What serde and TOML have against a file, in the catalogue's words as far as they are known.

use crate::i18n::{Message, msg, reported};

/// `text` is such as ``unknown field `them`, expected one of `theme`, `ascii` ``.
pub fn reworded(text: &str) -> Message {
    let (fault, expected) = text.rsplit_once("`, expected ").unwrap_or((text, ""));
    let expected = Message::one_of(expected.split('`').skip(1).step_by(2).map(String::from));
    let (opening, word) = fault.split_once(" `").unwrap_or_default();
    let word = reported(word.strip_suffix('`').unwrap_or(word));
    match opening {
        "unknown field" => msg!("store-unexpected-key", word, expected),
        "unknown variant" => msg!("store-unexpected-value", word, expected),
        "missing field" => msg!("store-missing-key", word),
        _ => msg!("store-malformed", cause = reported(text)),
    }
}
