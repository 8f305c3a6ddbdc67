//! The hint for two heaps: a panel behind the stones that they have in common, joined in pairs.

use super::row_layout::RowLayout;
use crate::i18n::msg;
use crate::tui::boards::scene::Scene;
use crate::tui::kit::{Pane, Surface, Tone, glyphs};

pub const CAPTION_HEIGHT: usize = 1;

/// How many stones of each heap have a match in the other, if the scene shows that.
pub fn matched(scene: &Scene) -> Option<u64> {
    if !scene.matching || scene.nim_sum_misleads() {
        return None;
    }
    scene.subject().sizes().iter().copied().min().filter(|&stones| stones > 0)
}

/// Goes behind the two rows, and so is drawn before them.
pub fn draw(pane: &mut Pane, scene: &Scene, layout: RowLayout) {
    let (Some(matched), Some(1)) = (matched(scene), layout.lines) else { return };
    let (stone, (first, top)) = (layout.piece, layout.place(0));
    let (left, right) = (first - 1, layout.place(matched - 1).0 + stone.width + 1);
    pane.part(left, 0, right - left, layout.height()).cover(Surface::Panel);
    let between = top + stone.height..2 * layout.row_height + top;
    for x in (0..matched).map(|slot| layout.place(slot).0) {
        let middle = x + (stone.width - 1) / 2..x + stone.width / 2 + 1;
        if pane.palette.blends() {
            pane.paint(middle, between.clone(), Surface::Tint(Tone::Stone));
        } else {
            let first_row = between.start.div_ceil(2);
            let rows = (between.end / 2).saturating_sub(first_row);
            pane.stack(middle.start, first_row, rows, glyphs::CUT, Tone::Faint);
        }
    }
    pane.put_around((left + right) / 2, layout.height(), msg!("board-these-match"), Tone::Faint);
}
