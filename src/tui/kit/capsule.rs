//! A capsule: a group of stones drawn as one object, and the link that joins it to its partner.

use std::ops::Range;

use ratatui::widgets::BorderType;

use super::glyphs;
use super::palette::{Surface, Tone};
use super::pane::Pane;
use super::piece::Piece;

/// How the capsules of one board are drawn.
#[derive(Debug, Clone, Copy)]
pub struct Capsule {
    pub stone: Piece,
    /// Columns between one stone and the next.
    pub gap: usize,
    /// In rows.
    pub height: usize,
    /// Columns before the first stone, and after the last.
    padding: usize,
}

impl Capsule {
    /// The ways to draw capsules of stones of this size, the roomiest first.
    pub fn forms(pane: &Pane, size: usize) -> Vec<Self> {
        let stone = Piece::stone(size);
        let form = |gap, height, padding| Self { stone, gap, height, padding };
        if stone.is_glyph() {
            vec![form(1, 3, 2), form(1, 3, 1), form(0, 3, 1), form(1, 1, 1), form(0, 1, 1)]
        } else if pane.palette.blends() {
            vec![form(1, size.div_ceil(2) + 1, 1)]
        } else {
            vec![form(1, size / 2 + 2, 2)]
        }
    }

    pub fn width(self, stones: u64) -> usize {
        stones as usize * (self.stone.width + self.gap) - self.gap + 2 * self.padding
    }

    /// The pixel at which the stones start. It puts their middle on a whole row, for text.
    fn stone_top(self) -> usize {
        (2 * self.height - self.stone.height) / 2
    }

    pub fn middle_row(self) -> usize {
        self.stone.middle_row(self.stone_top())
    }

    /// The pixels from the top of the shell to its bottom.
    fn shell(self) -> Range<usize> {
        let top = self.stone_top();
        top.saturating_sub(1)..(top + self.stone.height + 1).min(2 * self.height)
    }

    /// Draws at the top left of the pane. Any tone but [`Tone::Stone`] makes it stand out, in shape
    /// as well where there is no colour.
    pub fn draw(self, pane: &mut Pane, stones: u64, tone: Tone) {
        self.draw_mixed(pane, stones, tone, |_| tone);
    }

    /// The same, where each stone has a tone of its own, by its index from the left.
    pub fn draw_mixed(self, pane: &mut Pane, stones: u64, tone: Tone, each: impl Fn(u64) -> Tone) {
        let mut pane = pane.part(0, 0, self.width(stones), self.height);
        let (last, stands_out) = (self.width(stones) - 1, tone != Tone::Stone);
        if pane.palette.blends() {
            let (shell, surface) = (self.shell(), Surface::Tint(tone));
            let corner = usize::from(self.height > 1);
            pane.paint(1..last, shell.clone(), surface);
            pane.paint(0..last + 1, shell.start + corner..shell.end - corner, surface);
        } else if self.height > 1 {
            pane.outline(if stands_out { BorderType::Thick } else { BorderType::Rounded }, tone);
        } else {
            let [open, close] = if stands_out { ["[", "]"] } else { ["(", ")"] };
            pane.put(0, 0, open, tone);
            pane.put(last, 0, close, tone);
        }
        for (index, x) in (0..stones).zip((self.padding..).step_by(self.stone.width + self.gap)) {
            self.stone.draw(&mut pane, x, self.stone_top(), each(index));
        }
    }

    /// Joins the capsules that start on the rows `upper` and `lower`, at column `x`.
    pub fn draw_link(self, pane: &mut Pane, x: usize, upper: usize, lower: usize) {
        if pane.palette.blends() {
            let between = 2 * upper + self.shell().end..2 * lower + self.shell().start;
            pane.paint_lit(x..x + 1, between, Surface::Solid(Tone::Stone), -0.15);
        } else {
            let top = upper + self.height;
            pane.stack(x, top, lower.saturating_sub(top), glyphs::CUT, Tone::Stone);
        }
    }
}
