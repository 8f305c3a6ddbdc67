//! A tile: a cell of a number line, a stop on a track, or a button.

use ratatui::widgets::BorderType;

use super::glyphs;
use super::palette::{Surface, Tone};
use super::pane::Pane;
use crate::i18n::{centred, width};

/// How much darker the bottom edge of a tile is than its face.
const EDGE_LIGHT: f32 = -0.2;

pub struct Tile {
    pub label: String,
    pub surface: Surface,
    pub tone: Tone,
}

impl Tile {
    pub fn new(label: impl ToString, surface: Surface, tone: Tone) -> Self {
        Self { label: label.to_string(), surface, tone }
    }

    /// The row of the label in a pane of this height.
    pub fn label_row(height: usize) -> usize {
        height.saturating_sub(1) / 2
    }

    /// Fills the pane. From three rows on, half a row stays free above and below, so that the label
    /// is in the middle of the face.
    pub fn draw(&self, pane: &mut Pane) {
        let (columns, height) = (pane.width(), pane.height());
        if height > 1 {
            let (top, edge) = if height > 2 { (1, 2 * height - 2) } else { (0, 2) };
            pane.paint(0..columns, top..edge, self.surface);
            pane.paint_lit(0..columns, edge..edge + 1, self.surface, EDGE_LIGHT);
        }
        let y = Self::label_row(height);
        let mut inside = 0..columns;
        let is_outlined = height > 2 && !pane.palette.blends();
        if is_outlined {
            self.draw_outline(pane);
            if width(&self.label) + 2 <= columns {
                inside = 1..columns - 1;
            }
        }
        let face = centred(&self.label, inside.len());
        let face =
            if self.surface == Surface::Wall { face.replace(' ', glyphs::WALL) } else { face };
        // A fill would float inside an outline, so the label takes the outline's tone instead. Only what
        // is chosen keeps its fill, which may be all that tells it apart.
        match self.surface {
            Surface::Solid(tone) if is_outlined && tone != Tone::You => {
                pane.put(inside.start, y, face, tone)
            }
            _ => pane.put_on(inside.start, y, face, self.surface, self.tone),
        };
    }

    fn draw_outline(&self, pane: &mut Pane) {
        match self.surface {
            Surface::Solid(tone) => pane.outline(BorderType::Thick, tone),
            Surface::Tint(tone) => pane.outline(BorderType::Rounded, tone),
            Surface::Wall => pane.outline(BorderType::Rounded, Tone::Bad),
            _ if self.tone == Tone::Backdrop => pane.outline(BorderType::Rounded, self.tone),
            _ => pane.outline(BorderType::Rounded, Tone::Faint),
        }
    }
}
