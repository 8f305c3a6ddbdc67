//! One entry of a table as text, and the width of a page.

use crate::theory::{Outcome, Row};

pub const WIDTH: usize = 80;

/// It takes `width` columns, and two more for its brackets.
pub fn add_entry(line: &mut Vec<u8>, row: Row, width: usize) {
    let mut digits = itoa::Buffer::new();
    let (text, after) = match row {
        Row::Value(0) => ("[0", b']'),
        Row::Value(value) => (digits.format(value), b' '),
        Row::Outcome(Outcome::Loss) => ("[L", b']'),
        Row::Outcome(Outcome::Win) => ("W", b' '),
        Row::Blocked => ("#", b' '),
    };
    line.resize(line.len() + width + 1 - text.len(), b' ');
    line.extend_from_slice(text.as_bytes());
    line.push(after);
}
