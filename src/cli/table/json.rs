//! A table as one JSON object, written row by row since it may run to gigabytes.

use std::io::{self, Write};

use super::request::TableRequest;
use crate::theory::{Guess, Outcome, Period, Table, TableEntry};

pub fn write(
    out: &mut impl Write,
    request: &TableRequest,
    table: &Table,
    guess: Option<Guess>,
) -> io::Result<()> {
    write!(out, r#"{{"game":{},"outcomes":""#, serde_json::Value::from(request.game()))?;
    for row in table.rows() {
        out.write_all(&[match row.outcome() {
            Some(Outcome::Win) => b'W',
            Some(Outcome::Loss) => b'L',
            None => b'#',
        }])?;
    }
    out.write_all(br#"","grundy":"#)?;
    if table.has_values() {
        write_values(out, table)?;
    } else {
        out.write_all(b"null")?;
    }
    if let Some([_, columns]) = request.spec.rows.height_and_width(request.last) {
        write!(out, r#","columns":{columns}"#)?;
    }
    match table.period() {
        Some(Period { start, length }) => {
            write!(out, r#","period":{{"start":{start},"length":{length}}}"#)?
        }
        None => write!(out, r#","period":null"#)?,
    }
    writeln!(out, r#","guess":{}}}"#, serde_json::to_string(&guess)?)
}

/// Writes the Grundy values as a JSON array. Formatting numbers can take as long as computing the
/// table, so the text of small values is precomputed.
fn write_values(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let small: Vec<_> = (0..table.last().min(999) + 1).map(padded).collect();
    let (mut text, mut digits) = (vec![b'['], itoa::Buffer::new());
    for row in table.rows() {
        if text.len() >= 1 << 16 {
            out.write_all(&text)?;
            text.clear();
        }
        match row {
            TableEntry::Value(value) if value < small.len() as u64 => {
                // Copy all four bytes and then drop the padding: a fixed-size copy avoids a call to
                // `memcpy`.
                let (bytes, padding) = small[value as usize];
                text.extend_from_slice(&bytes);
                text.truncate(text.len() - padding);
            }
            TableEntry::Value(value) => {
                text.extend_from_slice(digits.format(value).as_bytes());
                text.push(b',');
            }
            _ => text.extend_from_slice(b"null,"),
        }
    }
    text.pop();
    text.push(b']');
    out.write_all(&text)
}

/// Formats a value below 1000 and a comma into four bytes. Also returns how many of the bytes are
/// padding.
fn padded(value: u64) -> ([u8; 4], usize) {
    let (text, mut bytes) = (format!("{value},"), [0; 4]);
    bytes[..text.len()].copy_from_slice(text.as_bytes());
    (bytes, bytes.len() - text.len())
}
