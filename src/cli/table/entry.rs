//! Formatting that both table layouts share: entries, column headings and the page width.

use std::fmt::Display;
use std::io::{self, Write};

use crate::i18n::{align_right, join};
use crate::theory::{Outcome, TableEntry};

pub const WIDTH: usize = 80;

/// Appends a right-aligned entry, in brackets if it is losing. It takes `width` columns plus two
/// for the brackets.
pub fn add_entry(line: &mut Vec<u8>, row: TableEntry, width: usize) {
    let mut digits = itoa::Buffer::new();
    let (text, after) = match row {
        TableEntry::Value(0) => ("[0", b']'),
        TableEntry::Value(value) => (digits.format(value), b' '),
        TableEntry::Outcome(Outcome::Loss) => ("[L", b']'),
        TableEntry::Outcome(Outcome::Win) => ("W", b' '),
        TableEntry::Blocked => ("#", b' '),
    };
    line.resize(line.len() + width + 1 - text.len(), b' ');
    line.extend_from_slice(text.as_bytes());
    line.push(after);
}

/// Writes the column headings with a horizontal line under them. `label` is the width of the first
/// column, and `entry` is the width of an entry without its brackets.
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
