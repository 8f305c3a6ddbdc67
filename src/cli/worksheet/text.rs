//! A worksheet as plain text, drawn in ASCII.

use std::fmt::Display;
use std::io::{self, Write};

use super::item::{Blank, Item};
use super::picture::{Picture, Pieces};
use super::sheet::{KeyPlacement, Sheet};
use crate::i18n::{Message, align_left, centred, join, msg, width};
use crate::rules::{Cell, PileKind};

const PAGE_WIDTH: usize = 76;
/// The width reserved for a question's number. The rest of the question is indented by this much.
const MARGIN: usize = 4;
const GAP: usize = 6;
const LONG_BLANK: usize = 40;
const CELL_WIDTH: usize = 4;
const CELLS_IN_A_ROW: usize = 14;
const PIECES_IN_A_ROW: usize = 25;
const PILE_NAME_WIDTH: usize = 9;
/// Makes a printer start a new page.
const FORM_FEED: char = '\x0c';

pub fn write_text(out: &mut impl Write, sheet: &Sheet) -> io::Result<()> {
    let numbered =
        sheet.items.iter().zip(1usize..).map(|(item, number)| (item, format!("{number}. ")));
    if sheet.key != KeyPlacement::Only {
        heading(out, &sheet.title, sheet)?;
        writeln!(out, "{} {}\n", msg!("worksheet-name"), "_".repeat(LONG_BLANK))?;
        for rule in &sheet.rules {
            writeln!(out, "{}\n", textwrap::fill(&rule.to_string(), PAGE_WIDTH))?;
        }
        numbered.clone().try_for_each(|(item, label)| question(out, item, &label))?;
    }
    if sheet.key == KeyPlacement::Last {
        writeln!(out, "{FORM_FEED}")?;
    }
    if sheet.key != KeyPlacement::None {
        heading(out, &msg!("worksheet-key", title = &sheet.title), sheet)?;
        for (item, label) in numbered {
            paragraph(out, &label, format!("{}: {}", item.notation, item.answer))?;
            paragraph(out, "", &item.working)?;
            writeln!(out)?;
        }
    }
    Ok(())
}

fn heading(out: &mut impl Write, title: &Message, sheet: &Sheet) -> io::Result<()> {
    writeln!(out, "{title} ({})\n", sheet.source)
}

fn paragraph(out: &mut impl Write, label: &str, text: impl Display) -> io::Result<()> {
    let label = format!("{label:>MARGIN$}");
    let indent = " ".repeat(width(&label));
    let options =
        textwrap::Options::new(PAGE_WIDTH).initial_indent(&label).subsequent_indent(&indent);
    writeln!(out, "{}", textwrap::fill(&text.to_string(), options))
}

fn question(out: &mut impl Write, item: &Item, label: &str) -> io::Result<()> {
    paragraph(out, label, &item.setting)?;
    let ending = item.ending.as_sentence().to_string();
    paragraph(
        out,
        "",
        if item.is_misere { format!("** {} **", ending.to_uppercase()) } else { ending },
    )?;
    for (name, picture) in &item.pictures {
        writeln!(out)?;
        for line in name.iter().map(Message::to_string).chain(lines(picture)) {
            writeln!(out, "{:MARGIN$}{}", "", line.trim_end())?;
        }
    }
    let blank = match &item.blank {
        Blank::YesOrNo => format!("{}  /  {}", msg!("worksheet-yes"), msg!("worksheet-no")),
        Blank::Gaps(words) => {
            join(words.iter().map(|words| format!("{words} {}", "_".repeat(GAP))), " ")
        }
        Blank::Line => "_".repeat(LONG_BLANK),
        Blank::None => String::new(),
    };
    writeln!(out)?;
    paragraph(out, "", format!("{}  {blank}", item.ask))?;
    writeln!(out, "\n")
}

fn lines(picture: &Picture) -> Vec<String> {
    match picture {
        Picture::Piles(pieces, piles) => piles
            .iter()
            .enumerate()
            .flat_map(|(index, (name, size))| pile(*pieces, index, name, *size))
            .collect(),
        Picture::Cells(cells, start) => {
            cells.chunks(CELLS_IN_A_ROW).flat_map(|row| row_of_cells(row, *start)).collect()
        }
        Picture::Grid(rows, start) => grid(rows, *start),
    }
}

fn grid(rows: &[Vec<(Cell, bool)>], start: Option<Cell>) -> Vec<String> {
    let name = |cell: Cell| join(cell.numbers(), ",");
    let widest = rows.iter().flatten().map(|&(cell, _)| width(name(cell))).max().unwrap_or(0);
    let entry = |&(cell, is_blocked): &(Cell, bool)| {
        if is_blocked {
            format!(" {} ", "X".repeat(widest))
        } else if start == Some(cell) {
            align_left(format!("[{}]", name(cell)), widest + 2)
        } else {
            format!(" {} ", align_left(name(cell), widest))
        }
    };
    rows.iter().map(|row| join(row.iter().map(entry), "")).collect()
}

fn pile(Pieces { kind, in_fives }: Pieces, index: usize, name: &Message, size: u64) -> Vec<String> {
    let mut pieces = vec![if kind == PileKind::Row { "I" } else { "O" }; size as usize];
    if kind == PileKind::Chocolate && index == 0 {
        // The poisoned square.
        pieces[0] = "X";
    }
    let together = if in_fives { 5 } else { PIECES_IN_A_ROW };
    let head = format!("{}{size:>2}   ", align_left(name, PILE_NAME_WIDTH));
    let mut rows = pieces
        .chunks(PIECES_IN_A_ROW)
        .map(|row| join(row.chunks(together).map(|few| few.join(" ")), "   "));
    let first = head.clone() + &rows.next().unwrap_or_default();
    [first].into_iter().chain(rows.map(|row| " ".repeat(width(&head)) + &row)).collect()
}

fn row_of_cells(cells: &[(u64, bool)], start: Option<u64>) -> Vec<String> {
    let edge = format!("+{}", "-".repeat(CELL_WIDTH)).repeat(cells.len()) + "+";
    let inside = |&(number, is_blocked): &(u64, bool)| {
        if is_blocked { "X".repeat(CELL_WIDTH) } else { centred(number, CELL_WIDTH) }
    };
    let numbers = format!("|{}|", join(cells.iter().map(inside), "|"));
    let start = (start == Some(cells[0].0)).then(|| format!(" {}", msg!("board-start")));
    start.into_iter().chain([edge.clone(), numbers, edge]).collect()
}
