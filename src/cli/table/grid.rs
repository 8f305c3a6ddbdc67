//! A two-dimensional table. If it is too wide for the page, it is printed in bands of columns.

use std::io::{self, Write};

use super::entry::{WIDTH, add_entry, write_headings};
use super::losers::Losers;
use crate::coach::cell_name;
use crate::i18n::{digits, width};
use crate::rules::Cell;
use crate::theory::{Outcome, Table};

/// Draws the table and returns its losing cells. Rows and columns are numbered from `first`.
pub fn draw(
    out: &mut impl Write,
    table: &Table,
    [rows, columns]: [u64; 2],
    first: u64,
) -> io::Result<Losers> {
    let label = digits(rows - 1 + first);
    let entry = digits(table.largest_value().max(columns - 1 + first));
    let band = (WIDTH - label - width(" |")) / (entry + 2);
    let mut line = Vec::new();
    for left in (0..columns).step_by(band) {
        let shown = left..columns.min(left + band as u64);
        let headings = Vec::from_iter(shown.clone().map(|column| (column + first).to_string()));
        if left > 0 {
            writeln!(out)?;
        }
        write_headings(out, "", &headings, [label, entry])?;
        for row in 0..rows {
            line.clear();
            write!(line, "{:>label$} |", row + first)?;
            for column in shown.clone() {
                add_entry(&mut line, table.row(row * columns + column), entry);
            }
            out.write_all(line.trim_ascii_end())?;
            out.write_all(b"\n")?;
        }
    }
    let mut losers = Losers::default();
    for (index, row) in (0..).zip(table.rows()) {
        if row.outcome() == Some(Outcome::Loss) {
            let cell = Cell::pair(index / columns + first, index % columns + first);
            losers.add(|| cell_name(cell).into());
        }
    }
    Ok(losers)
}
