//! The notation of a position, with blanks to fill at random.

use rand::RngExt;

use crate::rules::{Rng, pick};

/// `{2..9}` becomes a number in that range, `{1 2|3}` one of the choices, and `{same}` what the
/// blank before it became.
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
