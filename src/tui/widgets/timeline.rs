//! Who could force a win at each point of a game, on one line.

use crate::i18n::{msg, width};
use crate::play::{Player, Review};
use crate::tui::kit::{Focus, Hit, Pane, Tone, glyphs};

/// The line, and the pointer under it.
pub const HEIGHT: usize = 2;
const GAP: usize = 2;
/// The columns for one point and the move after it.
const NARROWEST_STEP: usize = 2;
const WIDEST_STEP: usize = 6;

/// A mistake of the computer's is nothing bad for the player.
pub fn mistake_mark(by: Player) -> (&'static str, Tone) {
    if by == Player::Computer { (glyphs::CHANCE, Tone::Rival) } else { (glyphs::CROSS, Tone::Bad) }
}

/// Each point has the sign of whoever could win there, and each move is the line after its point.
/// `now` is the index of the move that is being looked at, and a click gives such an index.
pub fn draw(pane: &mut Pane, review: &Review, now: usize) {
    let (name, points) = (msg!("review-timeline").to_string(), review.leaders.len());
    let start = width(&name) + GAP;
    let room = pane.width().saturating_sub(start);
    let step = (room / points).clamp(NARROWEST_STEP, WIDEST_STEP) & !1;
    let shown = points.min(room / step);
    let first = now.saturating_sub(shown / 2).min(points - shown);
    let mut pane = pane.middle(start + shown * step, HEIGHT);
    pane.put(0, 0, name, Tone::Faint);
    for (x, point) in (start..).step_by(step).zip(first..first + shown) {
        let (tone, ply) = (review.leaders[point].into(), review.plies.get(point));
        pane.put(x, 0, glyphs::player(tone), tone);
        if let Some(ply) = ply {
            pane.put(x + 1, 0, glyphs::BAR.repeat(step - 1), tone);
            if ply.is_mistake() {
                let (glyph, tone) = mistake_mark(ply.by);
                pane.put(
                    x + step / 2 + 1,
                    0,
                    glyphs::BAR.repeat(step / 2 - 1),
                    review.leaders[point + 1].into(),
                );
                pane.put(x + step / 2, 0, glyph, tone);
            }
        }
        if point == now {
            let x = x + ply.map_or(0, |_| step / 2);
            pane.put(x, 1, glyphs::UP, Tone::Strong);
            pane.focus(x, 0, Focus::Item);
        }
        pane.hit(x, 0, step, HEIGHT, Hit::Item(point));
    }
}
