//! One heap that a learner is splitting: its loose stones above, and the groups made of them below.

use super::heap::stones;
use super::layout::Layout;
use crate::i18n::{centred, msg};
use crate::tui::boards::piles::stones::draw_lines;
use crate::tui::boards::scene::Scene;
use crate::tui::keys::Key;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

/// The loose stones with their caption and a blank line, and the names of the columns.
const HEAD_HEIGHT: usize = 5;

/// Says whether it fits.
pub fn draw(pane: &mut Pane, scene: &Scene, picked: u64) -> bool {
    let (size, room) = (scene.position.size() as u64, pane.height().saturating_sub(HEAD_HEIGHT));
    let Some(layout) = Layout::choose(scene, 1, pane, room) else { return false };
    let mut pane = pane.middle(usize::MAX, HEAD_HEIGHT + layout.height);
    let (caption, tone) = match size.checked_sub(picked) {
        _ if picked == 0 => (msg!("board-stones", size), Tone::Strong),
        Some(0) => (msg!("board-all-grouped", size), Tone::Strong),
        Some(left) => (msg!("board-left-over", left), Tone::Strong),
        None => (msg!("board-too-many", picked, size), Tone::Bad),
    };
    pane.centre(0, caption, tone);
    let loose = vec![theme::NOW; size.saturating_sub(picked) as usize];
    pane.centre(1, loose.join(" "), Tone::Stone);

    // Without a label and a note, the columns alone are centred.
    let first = layout.columns[0].x;
    let x = (pane.width() + first).saturating_sub(layout.columns_end()) / 2;
    let mut pane = pane.part(x, HEAD_HEIGHT - 2, usize::MAX, usize::MAX);
    for column in &layout.columns {
        let (x, is_picked) = (column.x - first + 1, picked & column.group != 0);
        pane.put(
            x,
            0,
            centred(&column.name, column.width),
            if is_picked { Tone::Strong } else { Tone::Faint },
        );
        pane.put(x, 1, "─".repeat(column.width), Tone::Faint);
        pane.hit(x, 0, column.width, usize::MAX, Hit::Key(Key::of_digit(column.group)));
    }
    for (_, _, x, y) in stones(&layout, picked) {
        draw_lines(&mut pane, x - first, y + 2, layout.style.sprite.whole, Tone::Stone);
    }
    true
}
