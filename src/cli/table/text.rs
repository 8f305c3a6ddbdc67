//! A table as text for a person to read, with a legend and a summary.

use std::io::{self, Write};

use super::entry::WIDTH;
use super::folded::FoldedLayout;
use super::grid;
use super::request::TableRequest;
use crate::i18n::{Message, msg};
use crate::theory::{Guess, Period, Rows, Table};

pub fn write(
    out: &mut impl Write,
    request: &TableRequest,
    table: &Table,
    guess: Option<Guess>,
) -> io::Result<()> {
    let (game, last, rows) = (request.game(), request.last, &request.spec.rows);
    // Selects the noun that the messages use for an entry.
    let row = match rows {
        Rows::Heaps => "heap",
        Rows::Pairs => "pair",
        Rows::Cells { .. } | Rows::Chessboard { .. } => "cell",
    };
    let heading = match *rows {
        Rows::Heaps | Rows::Cells { .. } => msg!("table-heading", game, row, last),
        Rows::Pairs => msg!("table-heading-pairs", game, last),
        Rows::Chessboard { .. } => game.into(),
    };
    say(out, heading)?;
    say(out, legend(request, table, row))?;
    writeln!(out)?;
    let losers = match rows.height_and_width(last) {
        Some(size) => grid::draw(out, table, size, matches!(rows, Rows::Chessboard { .. }).into())?,
        None => FoldedLayout::new(table, guess, msg!("table-row", row)).draw(out, table)?,
    };
    writeln!(out)?;
    say(out, losers.sentence(row))?;
    if let Some(Guess { start, length, saltus }) = guess {
        let change = match saltus {
            0 => "none",
            1.. => "adding",
            _ => "subtracting",
        };
        let (entries, saltus) = (entries(table), saltus.unsigned_abs());
        say(out, msg!("table-guess", row, start, entries, length, change, saltus))?;
    }
    if let Some(sentence) = period_sentence(request, table) {
        say(out, sentence)?;
    }
    Ok(())
}

fn say(out: &mut impl Write, text: Message) -> io::Result<()> {
    writeln!(out, "{}", textwrap::fill(&text.to_string(), WIDTH))
}

fn legend(request: &TableRequest, table: &Table, row: &'static str) -> Message {
    let entries = if table.has_values() {
        msg!("table-legend-values", row)
    } else {
        msg!("table-legend-outcomes", row)
    };
    let mut marks = vec![entries];
    if request.spec.rows.has_blocked() {
        marks.push(msg!("table-legend-blocked"));
    }
    let mut lines = vec![Message::sentences(marks)];
    lines.extend(request.spec.note.clone());
    if !table.has_values() && !request.ending.is_misere() {
        lines.push(msg!("table-legend-no-values"));
    }
    Message::joined(lines, "\n")
}

/// Selects the noun that the messages use for what stands in the table.
fn entries(table: &Table) -> &'static str {
    if table.has_values() { "values" } else { "outcomes" }
}

/// Describes the table's period, or why none is given. Returns `None` for games in which no period
/// is searched for.
fn period_sentence(request: &TableRequest, table: &Table) -> Option<Message> {
    let entries = entries(table);
    match (table.period(), &request.spec.period_note) {
        (Some(Period { start, length }), _) => Some(msg!("table-period", start, length, entries)),
        (None, Some(note)) if !request.ending.is_misere() => Some(note.clone()),
        (None, _) => table.may_prove_period().then(|| msg!("table-no-period-yet", entries)),
    }
}
