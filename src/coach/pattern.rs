//! Patterns: positions in text notation, with blanks that are filled in at random.

use rand::RngExt;

use crate::rules::{Rng, pick};

/// Fills in the blanks of `pattern`. `{2..9}` becomes a number from 2 to 9 inclusive, `{1 2|3}`
/// becomes either `1 2` or `3`, and `{same}` repeats the previous blank.
pub fn fill(pattern: &str, rng: &mut Rng) -> String {
    let mut pieces = pattern.split(['{', '}']);
    let (mut text, mut last) = (pieces.next().unwrap_or_default().to_owned(), String::new());
    while let Some((blank, after)) = pieces.next().zip(pieces.next()) {
        let range = blank
            .split_once("..")
            .and_then(|(low, high)| Some(low.parse::<u64>().ok()?..=high.parse().ok()?));
        if let Some(range) = range {
            last = rng.random_range(range).to_string();
        } else if blank != "same" {
            last = pick(&Vec::from_iter(blank.split('|')), rng).copied().unwrap_or_default().into();
        }
        text += &last;
        text += after;
    }
    text
}
