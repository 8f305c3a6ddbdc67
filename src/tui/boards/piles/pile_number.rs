//! The number by which a pile is named in a typed move.

use super::row_layout::POINTER_WIDTH;
use crate::i18n::{Message, msg};
use crate::position::PileId;
use crate::rules::Labels;
use crate::tui::boards::scene::Scene;
use crate::tui::kit::{Focus, Pane, Tone, glyphs};

/// Writes a pile's number, with a pointer before it if it is the one pointed at. Returns the tone
/// for its count.
pub fn draw(pane: &mut Pane, scene: &Scene, id: PileId, y: usize) -> Tone {
    let piles = scene.position.part(id.part).shape().piles().filter(|piles| piles.sizes.len() > 1);
    let number = match (piles.map(|piles| piles.labels), id.pile) {
        (Some(Labels::Numbered), pile) => format!("#{}", pile + 1).into(),
        (Some(Labels::Pair), 0) => msg!("board-first"),
        (Some(Labels::Pair), 1) => msg!("board-second"),
        (Some(Labels::Pair), _) => msg!("board-both"),
        _ => Message::default(),
    };
    pane.put(POINTER_WIDTH, y, number, Tone::Faint);
    if scene.pile != Some(id) {
        return Tone::Strong;
    }
    pane.put(0, y, glyphs::POINTER, scene.chosen_tone());
    pane.focus(0, y, Focus::Row);
    scene.chosen_tone()
}
