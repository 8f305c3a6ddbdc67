//! Small pictures of the traps that lie further on in a game of Nim, beside its board.

use super::piles;
use super::scene::Scene;
use super::wins::sizes_in_a_word;
use crate::i18n::{msg, width};
use crate::tui::kit::{Pane, Surface, Tone, chip, glyphs};

/// With less height than this for each heap, the board is crowded as it is.
const ROWS_PER_HEAP: usize = 5;
/// Around a picture, and between it and the board.
const MARGIN: usize = 1;
/// With more heaps, or in a narrower pane, the pictures only distract from the board.
const MAX_HEAPS: usize = 3;
const LEAST_WIDTH: usize = 100;

/// The columns that the pictures take, or `None` if they would make the board's own stones smaller.
/// This depends only on the start, so that the board stays put through a game.
pub fn room(pane: &mut Pane, scene: &Scene) -> Option<usize> {
    let extent = scene.extent();
    if !(scene.traps && scene.groups) || extent.piles > MAX_HEAPS || pane.width() < LEAST_WIDTH {
        return None;
    }
    let name = chip::trap_text(sizes_in_a_word(scene.start)?);
    let columns =
        (2 * extent.pieces as usize).max(width(name)).max(width(msg!("board-later"))) + 3 * MARGIN;
    let size = piles::largest_size_with_notes_beside(pane, extent);
    let rest = pane.part(0, 0, pane.width().checked_sub(columns)?, usize::MAX);
    let fits = size > 1 && piles::largest_size_with_notes_beside(&rest, extent) == size;
    (fits && pane.height() >= ROWS_PER_HEAP * extent.piles).then_some(columns)
}

pub fn draw(pane: &mut Pane, scene: &Scene) {
    let traps = scene.wins.map_or(&[][..], |wins| &wins.ahead);
    // A picture has its name, its heaps, and half a row of padding above and below.
    let height = scene.position.sizes().len() + 3;
    let count = traps.len().min(pane.height().saturating_sub(1) / height);
    let mut pane = pane.right_of(MARGIN);
    let mut pane = pane.middle(usize::MAX, 1 + count * height);
    if count > 0 {
        pane.put(MARGIN, 0, msg!("board-later"), Tone::Faint);
    }
    for (y, trap) in (1..).step_by(height).zip(&traps[..count]) {
        let mut picture = pane.rows(y, height);
        picture.paint(0..picture.width(), 1..2 * height - 1, Surface::Panel);
        let name = chip::trap_text(sizes_in_a_word(trap).unwrap_or_default());
        picture.put(MARGIN, 1, name, Tone::Good);
        for (y, &size) in (2..).zip(trap.sizes()) {
            let stones = format!("{} ", glyphs::STONE).repeat(size as usize);
            picture.put(MARGIN, y, stones, Tone::Stone);
        }
    }
}
