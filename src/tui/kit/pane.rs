//! A part of the frame to draw in. Whatever falls outside is cut off, so no size can cause a panic.

use std::fmt::Display;

use ratatui::buffer::{Buffer, Cell as BufferCell};
use ratatui::layout::{Constraint, Flex, Layout, Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::palette::{Palette, Surface, Tone};
use crate::rules::Place;
use crate::tui::keys::Key;

/// The longest line that is pleasant to read.
const PAGE_WIDTH: usize = 100;
/// What a window of 80 columns has inside its margins.
pub const FORM_WIDTH: usize = 76;

/// What a click lands on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Key(Key),
    /// A row of a list, a tile, or a move in a timeline.
    Item(usize),
    /// The arrow that turns a row of a form back.
    Previous(usize),
    Board {
        part: usize,
        place: Place,
    },
}

/// A claim on the cursor, from the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Focus {
    /// The start of what a screen says, for when nothing is chosen.
    Fallback,
    /// A whole row of a list, or a whole pile.
    Row,
    /// A cell, a piece or a tile.
    Item,
    /// Where the next character that is typed will go.
    Caret,
}

/// The places in a frame that matter after it is drawn.
#[derive(Default)]
pub struct Targets {
    /// Later ones cover earlier ones.
    pub clicks: Vec<(Rect, Hit)>,
    /// Where the terminal's hidden cursor rests, for braille displays and input methods to follow.
    pub focus: Option<(Position, Focus)>,
}

/// An area of the frame with coordinates of its own.
pub struct Pane<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub palette: Palette,
    targets: &'a mut Targets,
}

impl<'a> Pane<'a> {
    pub fn new(buffer: &'a mut Buffer, palette: Palette, targets: &'a mut Targets) -> Self {
        Self { area: buffer.area, buffer, palette, targets }
    }

    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    pub fn window_height(&self) -> usize {
        self.buffer.area.height.into()
    }

    fn rect(&self, x: usize, y: usize, width: usize, height: usize) -> Rect {
        let (x, y) = (x.min(self.width()), y.min(self.height()));
        let (width, height) = (width.min(self.width() - x), height.min(self.height() - y));
        Rect::new(self.area.x + x as u16, self.area.y + y as u16, width as u16, height as u16)
    }

    pub(super) fn cell(&mut self, x: usize, y: usize) -> Option<&mut BufferCell> {
        let place = self.rect(x, y, 1, 1);
        if place.is_empty() { None } else { self.buffer.cell_mut(place.as_position()) }
    }

    /// The pane for an area that a split gave.
    pub fn at(&mut self, area: Rect) -> Pane<'_> {
        Pane { area, buffer: self.buffer, palette: self.palette, targets: self.targets }
    }

    pub fn part(&mut self, x: usize, y: usize, width: usize, height: usize) -> Pane<'_> {
        self.at(self.rect(x, y, width, height))
    }

    pub fn rows(&mut self, y: usize, height: usize) -> Pane<'_> {
        self.part(0, y, usize::MAX, height)
    }

    pub fn below(&mut self, y: usize) -> Pane<'_> {
        self.rows(y, usize::MAX)
    }

    pub fn right_of(&mut self, x: usize) -> Pane<'_> {
        self.part(x, 0, usize::MAX, usize::MAX)
    }

    pub fn inset(&mut self, columns: u16, rows: u16) -> Pane<'_> {
        self.at(self.area.inner(Margin::new(columns, rows)))
    }

    /// The middle of the pane, at most this large.
    pub fn middle(&mut self, width: usize, height: usize) -> Pane<'_> {
        let (x, y) = (self.width().saturating_sub(width), self.height().saturating_sub(height));
        self.part(x / 2, y / 2, width, height)
    }

    /// A column that is no wider than is pleasant to read.
    pub fn page(&mut self) -> Pane<'_> {
        self.middle(PAGE_WIDTH, usize::MAX)
    }

    pub fn split_rows<const N: usize>(&self, heights: [Constraint; N]) -> [Rect; N] {
        Layout::vertical(heights).areas(self.area)
    }

    pub fn split_columns<const N: usize>(&self, widths: [Constraint; N], gap: u16) -> [Rect; N] {
        Layout::horizontal(widths).spacing(gap).areas(self.area)
    }

    /// Areas of these heights around the middle, with a blank line between them if there is room.
    pub fn centre_rows(&self, heights: &[usize]) -> Vec<Rect> {
        let has_gaps = heights.iter().sum::<usize>() + heights.len() <= self.height() + 1;
        let layout = Layout::vertical(heights.iter().map(|&height| height as u16));
        layout.flex(Flex::Center).spacing(u16::from(has_gaps)).split(self.area).to_vec()
    }

    /// Areas of these widths around the middle.
    pub fn centre_columns(&self, widths: &[usize], gap: u16) -> Vec<Rect> {
        let layout = Layout::horizontal(widths.iter().map(|&width| width as u16));
        layout.flex(Flex::Center).spacing(gap).split(self.area).to_vec()
    }

    /// Blanks the whole pane, and makes the surface its background.
    pub fn cover(&mut self, surface: Surface) {
        let mut blank = BufferCell::EMPTY;
        blank.set_style(self.palette.text_on(surface, Tone::Plain));
        for place in self.area.positions() {
            self.buffer[place].clone_from(&blank);
        }
    }

    /// Draws a line along the inside of the pane's edge.
    pub fn outline(&mut self, line: BorderType, tone: Tone) {
        let block = Block::bordered().border_type(line).border_style(self.palette.text(tone));
        block.render(self.area, self.buffer);
    }

    fn write(&mut self, x: usize, y: usize, text: &str, style: Style) -> usize {
        let line = self.rect(x, y, usize::MAX, 1);
        #[cfg(test)]
        crate::tui::tests::fitting::note_writing(text, line, self.buffer);
        if !line.is_empty() {
            let style = Style::new().remove_modifier(Modifier::all()).patch(style);
            self.buffer.set_stringn(line.x, line.y, text, line.width.into(), style);
        }
        x + text.width()
    }

    /// Writes on whatever background is there, and returns the column after the text.
    pub fn put(&mut self, x: usize, y: usize, text: impl Display, tone: Tone) -> usize {
        self.write(x, y, &text.to_string(), self.palette.text(tone))
    }

    /// Like [`Self::put`], on a background of the text's own.
    pub fn put_on(
        &mut self,
        x: usize,
        y: usize,
        text: impl Display,
        surface: Surface,
        tone: Tone,
    ) -> usize {
        self.write(x, y, &text.to_string(), self.palette.text_on(surface, tone))
    }

    /// Ends the text just before column `end`.
    pub fn put_before(&mut self, end: usize, y: usize, text: impl Display, tone: Tone) {
        let text = text.to_string();
        self.put(end.saturating_sub(text.width()), y, text, tone);
    }

    /// Centres the text on column `x`, or as near to it as keeps the text in the pane.
    pub fn put_around(&mut self, x: usize, y: usize, text: impl Display, tone: Tone) -> usize {
        let text = text.to_string();
        let last_start = self.width().saturating_sub(text.width());
        self.put(x.saturating_sub(text.width() / 2).min(last_start), y, text, tone)
    }

    pub fn centre(&mut self, y: usize, text: impl Display, tone: Tone) {
        self.put_around(self.width() / 2, y, text, tone);
    }

    /// The same text on `height` lines from `y` down.
    pub fn stack(&mut self, x: usize, y: usize, height: usize, text: &str, tone: Tone) {
        for y in y..y + height {
            self.put(x, y, text, tone);
        }
    }

    pub fn hit(&mut self, x: usize, y: usize, width: usize, height: usize, hit: Hit) {
        self.targets.clicks.push((self.rect(x, y, width, height), hit));
    }

    pub fn hit_anywhere(&mut self, hit: Hit) {
        self.targets.clicks.push((self.area, hit));
    }

    /// Asks for the cursor to rest here. Of the strongest claims in a frame, the first wins.
    pub fn focus(&mut self, x: usize, y: usize, claim: Focus) {
        let place = self.rect(x, y, 1, 1);
        if !place.is_empty() && self.targets.focus.is_none_or(|(_, earlier)| earlier < claim) {
            self.targets.focus = Some((place.as_position(), claim));
        }
    }
}
