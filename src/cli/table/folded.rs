//! A table of one number, folded so that a period shows as equal rows.

use std::io::{self, Write};

use super::entry::{WIDTH, add_entry, write_headings};
use super::losers::Losers;
use crate::i18n::{Message, digits, msg, width};
use crate::theory::{Outcome, Period, Table};

pub struct Layout {
    /// What stands over the numbers that start the rows.
    heading: Message,
    /// The width of the number that starts a row, and of an entry without its brackets.
    label: usize,
    entry: usize,
    columns: u64,
    period: Option<Period>,
}

impl Layout {
    pub fn new(table: &Table, heading: Message) -> Self {
        let label = digits(table.last()).max(width(&heading));
        // A column is also as wide as its heading, such as +11.
        let entry = digits(table.largest_value()).max(2);
        let room = ((WIDTH - label - width(" |")) / (entry + 2)) as u64;
        let columns = match table.period().map(|period| period.length) {
            // Several of a very short period share a row, or the grid would be a thin strip.
            Some(length @ ..5) => room.min(12) / length * length,
            // A period too long for one row gets several, as even as can be.
            Some(length) if length <= 10 * room => length.div_ceil(length.div_ceil(room)),
            _ if room >= 10 => 10,
            _ => 5,
        };
        Self {
            heading,
            label,
            entry,
            columns: columns.min(table.last() + 1),
            period: table.period(),
        }
    }

    /// Where the row that starts at `first` ends. A row never runs on into a new period, unless
    /// it holds several whole ones.
    fn row_end(&self, first: u64) -> u64 {
        let full = first + self.columns;
        match self.period {
            Some(Period { start, .. }) if first < start => full.min(start),
            Some(Period { start, length }) if length > self.columns => {
                full.min(first + length - (first - start) % length)
            }
            _ => full,
        }
    }

    /// What stands between the row that starts at `first` and the one above.
    fn divider(&self, first: u64) -> Option<String> {
        let Period { start, length } = self.period.filter(|_| first > 0)?;
        match first.checked_sub(start)? {
            0 => Some(format!(" {}", msg!("table-period-starts"))),
            past if length > self.columns && past.is_multiple_of(length) => Some(String::new()),
            _ => None,
        }
    }

    pub fn draw(&self, out: &mut impl Write, table: &Table) -> io::Result<Losers> {
        let Self { label, entry, .. } = *self;
        let headings = Vec::from_iter((0..self.columns).map(|column| format!("+{column}")));
        write_headings(out, &self.heading, &headings, [label, entry])?;
        let (mut rows, mut losers) = (table.rows(), Losers::default());
        let (mut first, mut line) = (0, Vec::new());
        while first <= table.last() {
            if let Some(divider) = self.divider(first) {
                writeln!(out, "{:label$} |{divider}", "")?;
            }
            line.clear();
            write!(line, "{first:>label$} |")?;
            let end = self.row_end(first);
            for (heap, row) in (first..end).zip(&mut rows) {
                add_entry(&mut line, row, entry);
                if row.outcome() == Some(Outcome::Loss) {
                    losers.add(|| heap.into());
                }
            }
            out.write_all(line.trim_ascii_end())?;
            out.write_all(b"\n")?;
            first = end;
        }
        Ok(losers)
    }
}
