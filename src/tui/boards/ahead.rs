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

/// The columns that the pictures take, or `None` if they would make the board's own stones smaller.
/// This depends only on the start, so that the board stays put through a game.
pub fn room(pane: &mut Pane, scene: &Scene) -> Option<usize> {
    if !(scene.traps && (scene.groups || scene.matching)) {
        return None;
    }
    let extent = scene.extent();
    let name = chip::trap_text(sizes_in_a_word(scene.start)?);
    let columns =
        (2 * extent.pieces as usize).max(width(name)).max(width(msg!("board-later"))) + 3 * MARGIN;
    let size = piles::stone_size(pane, scene);
    let rest = pane.part(0, 0, pane.width().checked_sub(columns)?, usize::MAX);
    let fits = size > 1 && piles::stone_size(&rest, scene) == size;
    (fits && pane.height() >= ROWS_PER_HEAP * extent.piles).then_some(columns)
}

pub fn draw(pane: &mut Pane, scene: &Scene) {
    let traps = scene.wins.map_or(&[][..], |wins| &wins.ahead);
    let height = scene.position.sizes().len() + 1;
    let count = traps.len().min(pane.height() / (height + 1));
    let mut pane = pane.right_of(MARGIN);
    let mut pane = pane.middle(usize::MAX, count * (height + 1));
    if count > 0 {
        pane.put(MARGIN, 0, msg!("board-later"), Tone::Faint);
    }
    for (y, trap) in (1..).step_by(height + 1).zip(&traps[..count]) {
        let mut picture = pane.rows(y, height);
        picture.cover(Surface::Panel);
        let name = chip::trap_text(sizes_in_a_word(trap).unwrap_or_default());
        picture.put(MARGIN, 0, name, Tone::Good);
        for (y, &size) in (1..).zip(trap.sizes()) {
            let stones = format!("{} ", glyphs::STONE).repeat(size as usize);
            picture.put(MARGIN, y, stones, Tone::Stone);
        }
    }
}
