//! Writes the changed cells of a frame in few bytes.
//!
//! Ratatui's own backend sends both colours whenever either changes. In a shaded picture that is
//! nearly every cell, and it costs time over a remote link.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, Colors, Print, SetAttribute, SetColors};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::colours::basic_code;
use crate::tui::colour_depth::ColourDepth;

/// The only ones that the palettes use.
const ATTRIBUTES: [(Modifier, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::REVERSED, Attribute::Reverse),
];

/// What the terminal is set to write with.
#[derive(Default)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn change_for(
        &mut self,
        cell: &Cell,
        depth: ColourDepth,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if cell.modifier != self.modifier {
            *self = Self { modifier: cell.modifier, ..Self::default() };
            queue!(out, SetAttribute(Attribute::Reset))?;
            for (_, attribute) in ATTRIBUTES.into_iter().filter(|it| cell.modifier.contains(it.0)) {
                queue!(out, SetAttribute(attribute))?;
            }
        }
        let shows_fg = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
        let mut fg = (shows_fg && cell.fg != self.fg).then_some(cell.fg);
        let bg = (cell.bg != self.bg).then_some(cell.bg);
        (self.fg, self.bg) = (fg.unwrap_or(self.fg), cell.bg);
        // Crossterm writes every colour in the code for 256, even the basic ones.
        if depth == ColourDepth::Basic
            && let Some(colour) = fg.take()
        {
            write!(out, "\x1b[{}m", basic_code(colour))?;
        }
        let [foreground, background] = [fg, bg].map(|it| it.map(Color::into_crossterm));
        queue!(out, SetColors(Colors { foreground, background }))
    }
}

/// Starts and ends with the terminal's default colours.
pub fn write_cells<'a>(
    out: &mut impl Write,
    cells: impl IntoIterator<Item = (u16, u16, &'a Cell)>,
    depth: ColourDepth,
) -> io::Result<()> {
    let (mut pen, mut cursor) = (Pen::default(), None);
    for (x, y, cell) in cells {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        pen.change_for(cell, depth, out)?;
        queue!(out, Print(cell.symbol()))?;
        // Terminals disagree on how far a wide letter moves the cursor.
        cursor = (cell.symbol().width() == 1).then_some((x + 1, y));
    }
    queue!(out, SetAttribute(Attribute::Reset))
}

/// Standard output, with one write for each flush, which keeps a frame from flickering.
#[derive(Default)]
pub struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&std::mem::take(&mut self.0)).and_then(|()| out.flush())
    }
}

#[cfg(all(test, unix))]
#[test]
fn only_what_changes_is_sent() {
    let cell = |symbol, fg, bg| {
        Cell::new(symbol).set_fg(Color::Indexed(fg)).set_bg(Color::Indexed(bg)).clone()
    };
    let cells = [cell("a", 20, 30), cell("b", 21, 30), cell(" ", 22, 30), cell("c", 21, 31)];
    let mut out = Vec::new();
    crossterm::style::force_color_output(true);
    write_cells(&mut out, (0..).zip(&cells).map(|(x, cell)| (x, 0, cell)), ColourDepth::True)
        .unwrap();
    let expected = "^1;1H^38;5;20;48;5;30ma^38;5;21mb ^48;5;31mc^0m";
    assert_eq!(String::from_utf8(out).unwrap().replace("\x1b[", "^"), expected);
}
