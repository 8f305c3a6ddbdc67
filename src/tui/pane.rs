//! A part of the frame to draw in. Whatever falls outside is cut off, so no size can cause a panic.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::keys::Key;
use super::theme::{self, Tone};
use crate::rules::{Cell, Place};
use crate::store::Colours;

/// The longest line that is pleasant to read.
pub const PAGE_WIDTH: usize = 100;
/// What a window of 80 columns has inside its margins.
pub const FORM_WIDTH: usize = 78;

/// What a click lands on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Key(Key),
    /// A row of a list, or a move in a timeline.
    Item(usize),
    /// The arrow that turns a row of a form back.
    Previous(usize),
    Board {
        part: usize,
        place: Place,
    },
}

impl Hit {
    /// On a board that is no sum.
    pub fn cell(cell: Cell) -> Self {
        Self::Board { part: 0, place: Place::Cell(cell) }
    }
}

/// An area of the frame with coordinates of its own. It also knows the colours in use, and collects
/// the places that can be clicked.
pub struct Pane<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    colours: Colours,
    hits: &'a mut Vec<(Rect, Hit)>,
}

impl<'a> Pane<'a> {
    pub fn new(buffer: &'a mut Buffer, colours: Colours, hits: &'a mut Vec<(Rect, Hit)>) -> Self {
        Self { area: buffer.area, buffer, colours, hits }
    }

    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    fn rect(&self, x: usize, y: usize, width: usize, height: usize) -> Rect {
        let (x, y) = (x.min(self.width()), y.min(self.height()));
        let (width, height) = (width.min(self.width() - x), height.min(self.height() - y));
        Rect::new(self.area.x + x as u16, self.area.y + y as u16, width as u16, height as u16)
    }

    pub fn part(&mut self, x: usize, y: usize, width: usize, height: usize) -> Pane<'_> {
        self.at(self.rect(x, y, width, height))
    }

    /// The part that a split gave.
    pub fn at(&mut self, area: Rect) -> Pane<'_> {
        Pane { area, buffer: self.buffer, colours: self.colours, hits: self.hits }
    }

    pub fn split_rows<const N: usize>(&self, heights: [Constraint; N]) -> [Rect; N] {
        Layout::vertical(heights).areas(self.area)
    }

    pub fn split_columns<const N: usize>(&self, widths: [Constraint; N]) -> [Rect; N] {
        Layout::horizontal(widths).areas(self.area)
    }

    pub fn rows(&mut self, y: usize, height: usize) -> Pane<'_> {
        self.part(0, y, usize::MAX, height)
    }

    pub fn below(&mut self, y: usize) -> Pane<'_> {
        self.rows(y, usize::MAX)
    }

    /// The middle of the pane, at most this large.
    pub fn middle(&mut self, width: usize, height: usize) -> Pane<'_> {
        self.part(
            self.width().saturating_sub(width) / 2,
            self.height().saturating_sub(height) / 2,
            width,
            height,
        )
    }

    /// A column that is no wider than is pleasant to read.
    pub fn page(&mut self) -> Pane<'_> {
        self.middle(PAGE_WIDTH, usize::MAX)
    }

    pub fn style(&self, tone: Tone) -> Style {
        theme::style(self.colours, tone)
    }

    /// Fills the pane with one of ratatui's widgets.
    pub fn render(&mut self, widget: impl Widget) {
        widget.render(self.area, self.buffer);
    }

    fn write(&mut self, x: usize, y: usize, text: &str, style: Style) -> usize {
        let line = self.rect(x, y, usize::MAX, 1);
        #[cfg(test)]
        super::tests::fitting::note_writing(text, line, self.buffer);
        if !line.is_empty() {
            self.buffer.set_stringn(
                line.x,
                line.y,
                text,
                line.width.into(),
                Style::reset().patch(style),
            );
        }
        x + text.width()
    }

    /// Gives the column after the text.
    pub fn put(&mut self, x: usize, y: usize, text: impl Display, tone: Tone) -> usize {
        self.write(x, y, &text.to_string(), self.style(tone))
    }

    /// Like [`Self::put`], with the colours swapped to make a solid block.
    pub fn fill(&mut self, x: usize, y: usize, text: impl Display, tone: Tone) -> usize {
        self.write(x, y, &text.to_string(), self.style(tone).reversed())
    }

    /// Ends the text just before column `end`.
    pub fn put_before(&mut self, end: usize, y: usize, text: impl Display, tone: Tone) {
        let text = text.to_string();
        self.write(end.saturating_sub(text.width()), y, &text, self.style(tone));
    }

    pub fn centre(&mut self, y: usize, text: impl Display, tone: Tone) {
        let text = text.to_string();
        self.write(self.width().saturating_sub(text.width()) / 2, y, &text, self.style(tone));
    }

    /// The same text on `height` lines from `y` down.
    pub fn stack(&mut self, x: usize, y: usize, height: usize, text: &str, tone: Tone) {
        for y in y..y + height {
            self.put(x, y, text, tone);
        }
    }

    pub fn horizontal_line(&mut self, y: usize) {
        self.put(0, y, "─".repeat(self.width()), Tone::Faint);
    }

    /// Later hits cover earlier ones.
    pub fn hit(&mut self, x: usize, y: usize, width: usize, height: usize, hit: Hit) {
        self.hits.push((self.rect(x, y, width, height), hit));
    }
}
