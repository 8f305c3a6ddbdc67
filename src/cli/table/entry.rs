//! The entries of a table as text, the headings over them, and the width of a page.

use std::fmt::Display;
use std::io::{self, Write};

use crate::theory::{Outcome, Row};
use crate::words::{align_right, join};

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

/// With a rule under them. `label` is the width of the first column, and `entry` of an entry.
pub fn write_headings(
    out: &mut impl Write,
    corner: impl Display,
    headings: &[String],
    [label, entry]: [usize; 2],
) -> io::Result<()> {
    let aligned = headings.iter().map(|heading| align_right(heading, entry + 1));
    writeln!(out, "{} |{}", align_right(corner, label), join(aligned, " "))?;
    writeln!(out, "{:-<label$}-+{:-<2$}", "", "", headings.len() * (entry + 2))
}
