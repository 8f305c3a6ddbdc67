//! The stars that a game has earned.

use crate::coach::MAX_STARS;
use crate::tui::kit::{Pane, Piece, PieceKind, Tone, glyphs};

/// The rows that a large star takes.
pub const LARGE_HEIGHT: usize = 5;
/// The columns that three of them take.
pub const LARGE_WIDTH: usize = 37;
/// They may overlap a little, down to this width.
const LEAST_WIDTH_FOR_LARGE: usize = 31;
/// How much shows of a large star that has not been earned.
const UNEARNED_OPACITY: f32 = 0.2;

/// Three places, filled from the left, in the middle of the pane.
pub fn draw(pane: &mut Pane, stars: u32) {
    let is_large = pane.height() >= LARGE_HEIGHT
        && pane.width() >= LEAST_WIDTH_FOR_LARGE
        && pane.palette.blends();
    let star =
        Piece::new(PieceKind::Star, if is_large { 2 * LARGE_HEIGHT + 1 } else { Piece::GLYPH });
    let star = Piece { height: star.height.min(2 * LARGE_HEIGHT), ..star };
    let widest_pitch = pane.width().saturating_sub(star.width) / (MAX_STARS as usize - 1);
    let pitch = (star.width + (pane.width() / 8).min(2)).min(widest_pitch).max(1);
    let mut row = pane.middle(pitch * (MAX_STARS as usize - 1) + star.width, star.height / 2);
    for (x, place) in (0..).step_by(pitch).zip(0..MAX_STARS) {
        if place < stars {
            star.draw(&mut row, x, 0, Tone::You);
        } else if is_large {
            star.draw_faded(&mut row, x, 0, Tone::Faint, UNEARNED_OPACITY);
        } else {
            row.put(x, 0, glyphs::NO_STAR, Tone::Faint);
        }
    }
}
