//! Who could force a win at each point of a game: a lane for each player, lit where they could.

use crate::i18n::{msg, width};
use crate::play::{Player, Record, Review};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

/// The two lanes, and the marks under them.
pub const HEIGHT: usize = 3;
const MARKS_LINE: usize = HEIGHT - 1;
/// Before the longest name, and between it and the lanes.
const INDENT: usize = 1;
const GAP: usize = 2;
/// Columns for one point, with the blank one after it.
const NARROWEST_POINT: usize = 2;
const WIDEST_POINT: usize = 5;

/// A mistake of the computer's is nothing bad for the player.
pub fn mistake_mark(by: Player) -> (&'static str, Tone) {
    if by == Player::Computer { (theme::CHANCE, Tone::Rival) } else { (theme::CROSS, Tone::Bad) }
}

/// `now` is the index of the point that is being looked at. A click gives the index of a point.
pub fn draw(pane: &mut Pane, review: &Review, record: &Record, now: usize) {
    let name = |player: Player| msg!("review-lane", player);
    let players = [0, 1].map(|ply| record.player(ply));
    let names_width = INDENT + players.map(name).iter().map(width).max().unwrap_or(0) + GAP;
    let points = review.leaders.len();
    let room = pane.width().saturating_sub(names_width);
    let point_width = (room / points).clamp(NARROWEST_POINT, WIDEST_POINT);
    let shown = points.min(room / point_width);
    let first = now.saturating_sub(shown / 2).min(points - shown);
    let mut pane = pane.middle(names_width + shown * point_width, HEIGHT);
    for (y, player) in players.into_iter().enumerate() {
        pane.put_before(names_width - GAP, y, name(player), Tone::Faint);
    }
    for (x, point) in (names_width..).step_by(point_width).zip(first..first + shown) {
        let lit = point_width - 1;
        for (y, player) in players.into_iter().enumerate() {
            let leads = player == review.leaders[point];
            let (glyph, tone) = if leads {
                (theme::SOLID, theme::player_tone(player))
            } else {
                (theme::DOT, Tone::Faint)
            };
            pane.put(x, y, glyph.repeat(lit), tone);
        }
        if point == now {
            pane.put(x + (lit - 1) / 2, MARKS_LINE, theme::UP, Tone::Strong);
        }
        if let Some(ply) = review.plies.get(point).filter(|ply| ply.is_mistake()) {
            let (glyph, tone) = mistake_mark(ply.by);
            pane.put(x + lit, MARKS_LINE, glyph, tone);
        }
        pane.hit(x, 0, point_width, HEIGHT, Hit::Item(point));
    }
}
