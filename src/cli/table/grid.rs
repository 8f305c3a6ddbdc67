//! A table as a grid to read, laid out so that a period shows as equal rows.

use std::io::{self, Write};

use super::request::Request;
use crate::theory::{Outcome, Period, Row, Rows, Table};
use crate::words::{Message, align_right, digits, join, msg, width};

const WIDTH: usize = 80;
/// The losing heaps that are named under the grid.
const MOST_NAMED: usize = 50;

pub fn write(out: &mut impl Write, request: &Request, table: &Table) -> io::Result<()> {
    // The key of a variant in the catalogue.
    let row = if matches!(request.spec.rows, Rows::Heaps) { "heap" } else { "cell" };
    say(out, msg!("table-heading", game = request.game(), row, last = table.last()))?;
    say(out, legend(request, table, row))?;
    writeln!(out)?;
    let losers = Layout::new(table, msg!("table-row", row)).draw(out, table)?;
    writeln!(out)?;
    say(out, losers.sentence(row))?;
    period_sentence(request, table).map_or(Ok(()), |sentence| say(out, sentence))
}

fn say(out: &mut impl Write, text: Message) -> io::Result<()> {
    writeln!(out, "{}", textwrap::fill(&text.to_string(), WIDTH))
}

fn legend(request: &Request, table: &Table, row: &'static str) -> Message {
    let entries = if table.has_values() {
        msg!("table-legend-values", row)
    } else {
        msg!("table-legend-outcomes", row)
    };
    let some_blocked = matches!(request.spec.rows, Rows::Cells { some_blocked: true, .. });
    let marks = [entries].into_iter().chain(some_blocked.then(|| msg!("table-legend-blocked")));
    let values_left_out = !table.has_values() && !request.ending.is_misere();
    let lines = [
        Some(Message::sentences(marks)),
        request.spec.note.clone(),
        values_left_out.then(|| msg!("table-legend-no-values")),
    ];
    Message::joined(lines.into_iter().flatten(), "\n")
}

/// `None` for games in which no period is looked for.
fn period_sentence(request: &Request, table: &Table) -> Option<Message> {
    let entries = if table.has_values() { "values" } else { "outcomes" };
    match (table.period(), &request.spec.period_note) {
        (Some(Period { start, length }), _) => Some(msg!("table-period", start, length, entries)),
        (None, Some(note)) if !request.ending.is_misere() => Some(note.clone()),
        (None, _) => table.may_prove_period().then(|| msg!("table-no-period-yet", entries)),
    }
}

#[derive(Default)]
struct Losers {
    first: Vec<u64>,
    count: u64,
}

impl Losers {
    fn add(&mut self, heap: u64) {
        self.count += 1;
        if self.first.len() < MOST_NAMED {
            self.first.push(heap);
        }
    }

    fn sentence(self, row: &'static str) -> Message {
        let count = self.count;
        match count - self.first.len() as u64 {
            _ if count == 0 => msg!("table-no-losers", row),
            0 => msg!("table-losers", count, row, losers = Message::all_of(self.first)),
            more => msg!(
                "table-first-losers",
                count,
                row,
                losers = Message::joined(self.first, ", "),
                more
            ),
        }
    }
}

struct Layout {
    /// What stands over the numbers that start the rows.
    heading: Message,
    /// The width of the number that starts a row, and of an entry without its brackets.
    label: usize,
    entry: usize,
    columns: u64,
    period: Option<Period>,
}

impl Layout {
    fn new(table: &Table, heading: Message) -> Self {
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

    fn draw(&self, out: &mut impl Write, table: &Table) -> io::Result<Losers> {
        let Self { label, entry, .. } = *self;
        let headings =
            (0..self.columns).map(|column| format!("{:>1$}", format!("+{column}"), entry + 1));
        writeln!(out, "{} |{}", align_right(&self.heading, label), join(headings, " "))?;
        writeln!(out, "{:-<label$}-+{:-<2$}", "", "", self.columns as usize * (entry + 2))?;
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
                self.add_entry(&mut line, row);
                if row.outcome() == Some(Outcome::Loss) {
                    losers.add(heap);
                }
            }
            out.write_all(line.trim_ascii_end())?;
            out.write_all(b"\n")?;
            first = end;
        }
        Ok(losers)
    }

    fn add_entry(&self, line: &mut Vec<u8>, row: Row) {
        let mut digits = itoa::Buffer::new();
        let (text, after) = match row {
            Row::Value(0) => ("[0", b']'),
            Row::Value(value) => (digits.format(value), b' '),
            Row::Outcome(Outcome::Loss) => ("[L", b']'),
            Row::Outcome(Outcome::Win) => ("W", b' '),
            Row::Blocked => ("#", b' '),
        };
        line.resize(line.len() + self.entry + 1 - text.len(), b' ');
        line.extend_from_slice(text.as_bytes());
        line.push(after);
    }
}
