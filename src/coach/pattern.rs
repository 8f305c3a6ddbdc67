//! Patterns: positions in text notation, with blanks that are filled in at random.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::rules::{Rng, pick};

/// Fills in the blanks of `pattern`. `{2..9}` becomes a number from 2 to 9 inclusive, `{1 2|3}`
/// becomes either `1 2` or `3`, and `{same}` repeats the previous blank.
pub fn fill(pattern: &str, rng: &mut Rng) -> String {
    fill_with(pattern, |blank| match range_of(blank) {
        Some(range) => rng.random_range(range).to_string(),
        None => pick(&Vec::from_iter(blank.split('|')), rng).copied().unwrap_or_default().into(),
    })
}

/// Fills each blank with the top of its range or its last choice, which makes about the largest
/// position that the pattern can.
pub fn fill_with_largest(pattern: &str) -> String {
    fill_with(pattern, |blank| match range_of(blank) {
        Some(range) => range.end().to_string(),
        None => blank.rsplit('|').next().unwrap_or_default().into(),
    })
}

fn range_of(blank: &str) -> Option<RangeInclusive<u64>> {
    let (low, high) = blank.split_once("..")?;
    Some(low.parse().ok()?..=high.parse().ok()?)
}

fn fill_with(pattern: &str, mut choose: impl FnMut(&str) -> String) -> String {
    let mut pieces = pattern.split(['{', '}']);
    let (mut text, mut last) = (pieces.next().unwrap_or_default().to_owned(), String::new());
    while let Some((blank, after)) = pieces.next().zip(pieces.next()) {
        if blank != "same" {
            last = choose(blank);
        }
        text += &last;
        text += after;
    }
    text
}
