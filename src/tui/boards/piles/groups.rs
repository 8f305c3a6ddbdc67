//! A small pile in its groups of 8, 4, 2 and 1.

use super::pile::Pile;
use super::stones::look;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};
use crate::words::msg;

const SIZES: [u64; 4] = [8, 4, 2, 1];
/// From one stone to the next, and the space after a group.
const STONE_PITCH: usize = 2;
const GAP: usize = 4;
const ALL_STONES: usize = 2 * SIZES[0] as usize - 1;
/// All the groups, with their gaps.
pub const WIDTH: usize = ALL_STONES * STONE_PITCH + SIZES.len() * GAP;

/// Where each size of group starts.
fn columns() -> impl Iterator<Item = (usize, u64)> {
    SIZES.into_iter().scan(1, |x, size| {
        Some((std::mem::replace(x, *x + STONE_PITCH * size as usize + GAP), size))
    })
}

pub fn draw_names(pane: &mut Pane) {
    for (x, size) in columns() {
        pane.put(x, 0, msg!("board-group", size), Tone::Faint);
    }
}

/// A pile below 16, with each of its groups in that group's column.
pub fn draw(pane: &mut Pane, pile: &Pile) {
    let mut stones = 0..;
    for (x, size) in columns() {
        if pile.size & size == 0 {
            pane.put(x, 0, theme::DOT, Tone::Faint);
            continue;
        }
        for (x, stone) in (x..).step_by(STONE_PITCH).take(size as usize).zip(&mut stones) {
            let (lines, tone) = look(pile, stone, &theme::SMALL_STONE);
            pane.put(x, 0, lines[0], tone);
            pane.hit(x, 0, STONE_PITCH, 1, pile.hit(2 * stone + 1));
        }
    }
}
