//! A one-dimensional table, wrapped into rows so that a period shows as identical rows.

use std::io::{self, Write};

use super::entry::{WIDTH, add_entry, write_headings};
use super::losers::Losers;
use crate::i18n::{Message, digits, msg, width};
use crate::theory::{Guess, Outcome, Period, Table};

pub struct FoldedLayout {
    /// The heading of the first column, which holds the number that each row starts at.
    heading: Message,
    /// The width of the first column.
    label: usize,
    /// The width of an entry without its brackets.
    entry: usize,
    columns: u64,
    period: Option<Period>,
    is_proved: bool,
}

impl FoldedLayout {
    pub fn new(table: &Table, guess: Option<Guess>, heading: Message) -> Self {
        // A guess of length 1 is a run of rows, which any width shows. Tens are easier to count.
        let guessed = guess.filter(|guess| guess.length > 1);
        let period =
            table.period().or(guessed.map(|Guess { start, length, .. }| Period { start, length }));
        let label = digits(table.last()).max(width(&heading));
        // An entry needs at least two columns, to fit under a heading such as +11.
        let entry = digits(table.largest_value()).max(2);
        let room = ((WIDTH - label - width(" |")) / (entry + 2)) as u64;
        let columns = match period.map(|period| period.length) {
            // Put several short periods in each row, or the table would be a thin strip.
            Some(length @ ..5) => room.min(12) / length * length,
            // Split a period that is too long for one row evenly over several rows.
            Some(length) if length <= 10 * room => length.div_ceil(length.div_ceil(room)),
            _ if room >= 10 => 10,
            _ => 5,
        };
        Self {
            heading,
            label,
            entry,
            columns: columns.min(table.last() + 1),
            period,
            is_proved: guess.is_none(),
        }
    }

    /// Returns the exclusive end of the row that starts at `first`. A row ends where a period
    /// begins, unless the rows are wide enough to hold whole periods.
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

    /// Returns the text of the divider above the row that starts at `first`, if it has one. A
    /// labelled divider marks the first period, and blank ones separate periods that span several
    /// rows.
    fn divider(&self, first: u64) -> Option<String> {
        if first == 0 {
            return None;
        }
        let Period { start, length } = self.period?;
        match first.checked_sub(start)? {
            0 if self.is_proved => Some(format!(" {}", msg!("table-period-starts"))),
            0 => Some(format!(" {}", msg!("table-guess-starts"))),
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
