//! Drawing in pixels. Half blocks make each cell two square pixels, one above the other, so `y`
//! here counts half rows.

use std::ops::Range;

use ratatui::style::{Color, Modifier};

use super::palette::{Surface, Tone};
use super::pane::Pane;
use super::rgb::Rgb;

const UPPER: &str = "▀";
const LOWER: &str = "▄";
const FULL: &str = "█";

impl Pane<'_> {
    /// One pixel of an object. `light` runs from black at -1 to white at 1, and `cover` is how much
    /// of the pixel the object hides, from 0 to 1.
    pub fn pixel(&mut self, x: usize, y: usize, tone: Tone, light: f32, cover: f32) {
        match self.palette.object(tone) {
            Some(colour) => self.blend(x, y, colour.lit(light), cover),
            None if cover >= 0.5 => self.flat_pixel(x, y, tone),
            None => {}
        }
    }

    /// Fills a rectangle of pixels. It does nothing unless the palette [blends].
    ///
    /// [blends]: super::Palette::blends
    pub fn paint(&mut self, columns: Range<usize>, rows: Range<usize>, surface: Surface) {
        self.paint_lit(columns, rows, surface, 0.0);
    }

    pub fn paint_lit(&mut self, xs: Range<usize>, ys: Range<usize>, surface: Surface, light: f32) {
        let (Some(colour), true) = (self.palette.surface(surface), self.palette.blends()) else {
            return;
        };
        for y in ys.start..ys.end.min(2 * self.height()) {
            for x in xs.start..xs.end.min(self.width()) {
                self.blend(x, y, colour.lit(light), 1.0);
            }
        }
    }

    pub(super) fn blend(&mut self, x: usize, y: usize, colour: Rgb, cover: f32) {
        let (Some(cell), true) = (self.cell(x, y / 2), cover > 0.0) else { return };
        let mut halves = match cell.symbol() {
            UPPER => [cell.fg, cell.bg],
            LOWER => [cell.bg, cell.fg],
            _ => [cell.bg; 2],
        };
        halves[y % 2] = match Rgb::of(halves[y % 2]) {
            Some(behind) => behind.mix(colour, cover.min(1.0)).into(),
            // The terminal's own background is unknown, so an edge on it has to be sharp.
            None if cover >= 0.5 => colour.into(),
            None => return,
        };
        let (symbol, front, back) = match halves {
            [upper, lower] if upper == lower => (" ", cell.fg, lower),
            [Color::Reset, lower] => (LOWER, lower, Color::Reset),
            [upper, lower] => (UPPER, upper, lower),
        };
        cell.set_symbol(symbol).set_fg(front).set_bg(back).modifier = Modifier::empty();
    }

    fn flat_pixel(&mut self, x: usize, y: usize, tone: Tone) {
        let style = self.palette.text(tone);
        let Some(cell) = self.cell(x, y / 2) else { return };
        let symbol = match (cell.symbol(), y % 2) {
            (FULL, _) | (LOWER, 0) | (UPPER, 1) => FULL,
            (_, 0) => UPPER,
            _ => LOWER,
        };
        cell.set_symbol(symbol).set_style(style);
    }
}
