//! A table as a grid to read, laid out so that a period shows as equal rows.

use std::io::{self, Write};

use super::Game;
use crate::rules::{HeapRule, Heaps};
use crate::solver::{Outcome, Period, Row, Subject, Table};
use crate::text::{count, digits, join, list};

const WIDTH: usize = 80;
/// The losing heaps that are named under the grid.
const MOST_NAMED: usize = 50;

pub fn write(out: &mut impl Write, game: &Game, table: &Table) -> io::Result<()> {
    let noun = if matches!(game.subject, Subject::Line(_)) { "cell" } else { "heap" };
    say(out, &format!("{}: {noun}s 0 to {}", game.text, table.last()))?;
    say(out, &legend(game, table, noun))?;
    writeln!(out)?;
    let losers = Layout::new(table, noun).draw(out, table)?;
    writeln!(out)?;
    say(out, &losers.sentence(noun))?;
    period_sentence(game, table).map_or(Ok(()), |sentence| say(out, &sentence))
}

fn say(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{}", textwrap::fill(text, WIDTH))
}

fn legend(game: &Game, table: &Table, noun: &str) -> String {
    let mut legend = if table.has_values() {
        format!("Each entry is a Grundy value.\n[0] marks a losing {noun}")
    } else {
        format!("W is a winning {noun}.\n[L] marks a losing {noun}")
    };
    legend += ": whoever must move from it loses.";
    legend += match &game.subject {
        Subject::Line(line) if !line.blocked.is_empty() => " # is blocked.",
        Subject::Fibonacci { limit: None } => "\nEach heap is at the start of its game.",
        _ => "",
    };
    if !table.has_values() && !game.misere {
        legend += "\nAt this size only the outcomes are quick to find, not the Grundy values.";
    }
    legend
}

/// `None` for games in which no period is looked for.
fn period_sentence(game: &Game, table: &Table) -> Option<String> {
    let entries = if table.has_values() { "values" } else { "outcomes" };
    match (table.period(), &game.subject) {
        (Some(Period { start, length }), _) => {
            let every = if length == 1 { "heap".into() } else { count(length, "heap") };
            Some(format!(
                "Period {length}, proved: from heap {start} on, the {entries} repeat every {every}."
            ))
        }
        (None, Subject::Heap(Heaps { rule: HeapRule::Grundy, .. })) if !game.misere => {
            Some("Whether these values ever repeat is an open problem.".into())
        }
        (None, _) => table
            .may_prove_period()
            .then(|| format!("These {entries} prove no period yet; a larger --to may.")),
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

    fn sentence(&self, noun: &str) -> String {
        let losing = count(self.count, &format!("losing {noun}"));
        match self.count - self.first.len() as u64 {
            _ if self.count == 0 => format!("No losing {noun}s."),
            0 => format!("{losing}: {}.", list(&self.first, "and")),
            more => format!("{losing}: {} and {more} more.", join(&self.first, ", ")),
        }
    }
}

struct Layout<'a> {
    noun: &'a str,
    /// The width of the number that starts a row, and of an entry without its brackets.
    label: usize,
    entry: usize,
    columns: u64,
    period: Option<Period>,
}

impl<'a> Layout<'a> {
    fn new(table: &Table, noun: &'a str) -> Self {
        let label = digits(table.last()).max(noun.len());
        // A column is also as wide as its heading, such as +11.
        let entry = digits(table.largest_value()).max(2);
        let room = ((WIDTH - label - " |".len()) / (entry + 2)) as u64;
        let columns = match table.period().map(|period| period.length) {
            // Several of a very short period share a row, or the grid would be a thin strip.
            Some(length @ ..5) => room.min(12) / length * length,
            // A period too long for one row gets several, as even as can be.
            Some(length) if length <= 10 * room => length.div_ceil(length.div_ceil(room)),
            _ if room >= 10 => 10,
            _ => 5,
        };
        Self { noun, label, entry, columns: columns.min(table.last() + 1), period: table.period() }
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
    fn divider(&self, first: u64) -> Option<&'static str> {
        let Period { start, length } = self.period.filter(|_| first > 0)?;
        match first.checked_sub(start)? {
            0 => Some(" the period starts here:"),
            past if length > self.columns && past.is_multiple_of(length) => Some(""),
            _ => None,
        }
    }

    fn draw(&self, out: &mut impl Write, table: &Table) -> io::Result<Losers> {
        let Self { noun, label, entry, .. } = *self;
        let headings =
            (0..self.columns).map(|column| format!("{:>1$}", format!("+{column}"), entry + 1));
        writeln!(out, "{noun:>label$} |{}", join(headings, " "))?;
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
