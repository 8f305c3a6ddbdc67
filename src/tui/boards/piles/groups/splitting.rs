//! One heap that a learner is splitting: its loose stones above, and the groups made of them below.

use super::column_name;
use super::layout::GroupLayout;
use crate::i18n::msg;
use crate::tui::boards::extent::Extent;
use crate::tui::boards::scene::Scene;
use crate::tui::keys::Key;
use crate::tui::kit::{Hit, Pane, Tone, glyphs};

/// Every group up to this one is on offer, so that the columns do not give away the largest.
const LARGEST_TO_PICK: u64 = 4;

/// Returns whether it fits with stones of this size.
pub fn draw(pane: &mut Pane, scene: &Scene, picked: u64, stone_size: usize) -> bool {
    let size = scene.position.size() as u64;
    let extent = Extent { piles: 1, pieces: size.max(LARGEST_TO_PICK), ..Extent::default() };
    let Some(layout) = GroupLayout::new(pane, extent, stone_size) else { return false };
    let (capsule, stone) = (layout.capsule, layout.capsule.stone);
    let rows = pane.centre_rows(&[1, stone.height.div_ceil(2), 1 + capsule.height]);
    let (caption, tone) = match size.checked_sub(picked) {
        _ if picked == 0 => (msg!("board-stones", size), Tone::Strong),
        Some(0) => (msg!("board-all-grouped", size), Tone::Strong),
        Some(left) => (msg!("board-left-over", left), Tone::Strong),
        None => (msg!("board-too-many", picked, size), Tone::Bad),
    };
    pane.at(rows[0]).centre(0, caption, tone);
    let (loose, pitch) = (size.saturating_sub(picked) as usize, stone.width + 1);
    let mut line = pane.at(rows[1]);
    let mut line = line.middle(loose * pitch, usize::MAX);
    (0..loose).for_each(|index| stone.draw(&mut line, index * pitch, 0, Tone::Stone));

    let first = layout.columns[0].x;
    let mut groups = pane.at(rows[2]);
    let mut groups =
        groups.right_of(groups.width().saturating_sub(layout.columns_end() - first) / 2);
    for column in &layout.columns {
        let (x, is_picked) = (column.x - first, picked & column.group != 0);
        let tone = if is_picked { Tone::Strong } else { Tone::Faint };
        groups.put_around(column.middle() - first, 0, column_name(&layout, column), tone);
        if is_picked {
            capsule.draw(&mut groups.part(x, 1, usize::MAX, usize::MAX), column.group, Tone::Stone);
        } else {
            groups.put(x, 1 + capsule.middle_row(), glyphs::DOT.repeat(column.width), Tone::Faint);
        }
        groups.hit(x, 0, column.width, usize::MAX, Hit::Key(Key::of_digit(column.group)));
    }
    true
}
