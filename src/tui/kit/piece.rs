//! Stones, pins, squares of chocolate and stars, at any size.

use std::f32::consts::TAU;

use ratatui::widgets::BorderType;

use super::glyphs;
use super::palette::{Surface, Tone};
use super::pane::Pane;
use crate::rules::PileKind;

/// A stone is never taller than this share of the window, in pixels to rows.
const WINDOW_ROWS_PER_PIXEL: usize = 4;
/// How much shows of a piece that has just been taken.
const GHOST_OPACITY: f32 = 0.24;
/// Light and edges come in steps. Neighbouring cells then often share their colours, which a
/// terminal need not be sent again.
const SHADES: f32 = 10.0;
const EDGE_STEPS: f32 = 4.0;
/// Half of a pin's width from its head to its foot, as a share of the widest.
const PIN_PROFILE: [f32; 12] = [0.4, 0.6, 0.56, 0.3, 0.32, 0.58, 0.86, 1.0, 1.0, 0.9, 0.74, 0.58];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PieceKind {
    Stone,
    Pin,
    Square,
    Star,
}

/// A kind of piece at one size, in pixels. One that is a single pixel wide is drawn as a glyph.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub kind: PieceKind,
    pub width: usize,
    pub height: usize,
}

impl Piece {
    /// The size at which a piece is a glyph.
    pub const GLYPH: usize = 1;

    /// The sizes that suit this window, largest first. The last is [`Self::GLYPH`].
    pub fn sizes(pane: &Pane) -> impl Iterator<Item = usize> + use<> {
        // The odd sizes are round only because of their soft edges, and a size of 4 only because
        // of its shading. In one flat colour it is a plus sign.
        let sizes: &[usize] = match pane.palette.object(Tone::Stone) {
            _ if pane.palette.blends() => &[12, 10, 8, 6, 5, 4, 3, 1],
            Some(_) => &[12, 10, 8, 6, 4, 1],
            None => &[12, 10, 8, 6, 1],
        };
        let largest = (pane.window_height() / WINDOW_ROWS_PER_PIXEL).max(Self::GLYPH);
        sizes.iter().copied().filter(move |&size| size <= largest)
    }

    /// A piece that fills a square of this size.
    pub fn new(kind: PieceKind, size: usize) -> Self {
        Self { kind, width: size, height: size.max(2) }
    }

    /// The piece that this kind of pile is made of.
    pub fn of(pile: PileKind, size: usize) -> Self {
        let kind = match pile {
            PileKind::Heap | PileKind::Stair | PileKind::Numbers => PieceKind::Stone,
            // A pin needs some height before it has a head and a neck.
            PileKind::Row if size > 3 => return Self::tall_pin(if size < 8 { 4 } else { 6 }),
            PileKind::Row => PieceKind::Pin,
            PileKind::Chocolate => PieceKind::Square,
        };
        Self::new(kind, size)
    }

    pub fn stone(size: usize) -> Self {
        Self::new(PieceKind::Stone, size)
    }

    /// A pin as wide as a stone of this size, and of its own height.
    pub fn tall_pin(size: usize) -> Self {
        // An odd width gives it a neck of one pixel.
        let width = (size - 1) | 1;
        let height = if size == Self::GLYPH { 2 } else { 2 * width + 2 };
        Self { kind: PieceKind::Pin, width, height }
    }

    pub fn is_glyph(self) -> bool {
        self.width == Self::GLYPH
    }

    /// The row that text on or beside the piece goes in, if its top is at pixel `y`.
    pub fn middle_row(self, y: usize) -> usize {
        (y + (self.height - 1) / 2) / 2
    }

    /// `y` counts pixels.
    pub fn draw(self, pane: &mut Pane, x: usize, y: usize, tone: Tone) {
        self.draw_faded(pane, x, y, tone, 1.0);
    }

    pub fn draw_faded(self, pane: &mut Pane, x: usize, y: usize, tone: Tone, opacity: f32) {
        #[cfg(test)]
        crate::tui::tests::look::note_piece(self.width);
        if self.is_glyph() {
            let glyph = match self.kind {
                PieceKind::Stone => glyphs::STONE,
                PieceKind::Pin => "▮",
                PieceKind::Square => glyphs::BLOCK,
                PieceKind::Star => glyphs::STAR,
            };
            pane.put(x, y / 2, glyph, tone);
            return;
        }
        let shades = if opacity < 1.0 { None } else { pane.palette.three_shades(tone) };
        for (down, across) in self.pixels() {
            let (light, cover) = self.shading(across, down);
            if let Some([lit, body, shaded]) = shades {
                let colour = match light {
                    _ if cover < 0.25 => continue,
                    _ if cover < 0.75 => shaded,
                    0.22.. => lit,
                    ..-0.15 => shaded,
                    _ => body,
                };
                pane.blend(x + across, y + down, colour, 1.0);
                continue;
            }
            let light = (light * SHADES).round() / SHADES;
            let cover = (cover.clamp(0.0, 1.0) * EDGE_STEPS).round() / EDGE_STEPS;
            pane.pixel(x + across, y + down, tone, light, cover * opacity);
        }
    }

    /// Marks the place of a piece that has just been taken.
    pub fn draw_ghost(self, pane: &mut Pane, x: usize, y: usize, tone: Tone) {
        if self.is_glyph() {
            pane.put(x, y / 2, glyphs::GONE, tone);
        } else if pane.palette.blends() {
            self.draw_faded(pane, x, y, tone, GHOST_OPACITY);
        } else {
            // Without a background to fade into, only an outline is left.
            let mut place = pane.part(x, y / 2, self.width, self.height.div_ceil(2));
            place.outline(BorderType::Rounded, tone);
        }
    }

    /// Puts a glyph on the middle of a piece of this tone, or in the place of a small one.
    pub fn mark(self, pane: &mut Pane, x: usize, y: usize, glyph: &str, tone: Tone) {
        if self.is_glyph() {
            pane.put(x, y / 2, glyph, tone);
        } else {
            let (x, y) = (x + (self.width - 1) / 2, self.middle_row(y));
            pane.put_on(x, y, glyph, Surface::Solid(tone), tone);
        }
    }

    fn pixels(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.height).flat_map(move |down| (0..self.width).map(move |across| (down, across)))
    }

    /// The light on one pixel and how much of it is covered, as [`Pane::pixel`] takes them. All
    /// pieces are lit from the top left.
    fn shading(self, across: usize, down: usize) -> (f32, f32) {
        // The pixel's centre, from -1 at the left or top to 1 at the right or bottom.
        let centre = |pixel: usize, size: usize| (2 * pixel + 1) as f32 / size as f32 - 1.0;
        let (u, v) = (centre(across, self.width), centre(down, self.height));
        let radius = self.width as f32 / 2.0;
        match self.kind {
            PieceKind::Stone => {
                let from_the_light = (u + 0.38).hypot(v + 0.42);
                let light = 0.5 * (-7.0 * from_the_light.powi(2)).exp()
                    - 0.19 * (from_the_light - 0.35).max(0.0).powi(2)
                    - 0.05 * from_the_light;
                // The smallest ball needs fuller corners, or it would be a cross.
                let edge = if self.width == 3 { 0.56 } else { 0.42 };
                (light, (1.0 - u.hypot(v)) * radius * 1.7 + edge)
            }
            PieceKind::Pin => {
                let band = ((v + 1.0) / 2.0 * PIN_PROFILE.len() as f32) as usize;
                // A pin is narrower than a stone of the same height.
                let widest = radius.min(self.height as f32 / 4.0);
                let light = if band == 3 { -0.1 } else { 0.42 - 0.5 * (u + 0.3).abs() };
                (light, PIN_PROFILE[band] * widest - u.abs() * radius + 0.62)
            }
            PieceKind::Square if across + 1 == self.width || down + 1 == self.height => (-0.3, 1.0),
            PieceKind::Square if across == 0 || down == 0 => (0.16, 1.0),
            PieceKind::Square => (0.0, 1.0),
            PieceKind::Star => {
                // Fold the five points onto one, and measure from the straight side of that.
                let (v, fifth) = (v - 0.1, TAU / 5.0);
                let angle = ((u.atan2(-v) + fifth / 2.0).rem_euclid(fifth) - fifth / 2.0).abs();
                let (along, aside) = (u.hypot(v) * angle.cos(), u.hypot(v) * angle.sin());
                (-0.18 * v - 0.06 * u, ((1.12 - along) * 0.4 - aside * 0.92) * radius * 1.3 + 0.5)
            }
        }
    }
}
