//! The line under a board that says what its marks mean.

use super::scene::Scene;
use crate::rules::Shape;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};
use crate::words::{Message, msg, width};

const GAP: usize = 3;

/// A glyph, how it is drawn, and what it means.
type Entry = (&'static str, Tone, Message);

/// The most important first.
fn entries(scene: &Scene) -> Vec<Entry> {
    let star = match scene.stars {
        _ if scene.marks.is_some() => Some(msg!("board-star-marked")),
        Some(_) if scene.is_charted() => Some(msg!("board-star-cell")),
        Some(stars) if !stars.in_order().is_empty() => Some(msg!("board-star-move")),
        _ => None,
    };
    let mut entries = Vec::from_iter(star.map(|meaning| (theme::STAR, Tone::Good, meaning)));
    let now = |glyph| (glyph, scene.now_tone(), msg!("board-now"));
    let in_reach = |glyph, tone| (glyph, tone, msg!("board-in-reach"));
    match (scene.position.shape(), scene.marks) {
        (Some(Shape::Track(_)), None) => {
            entries.extend([now(theme::NOW), in_reach(theme::BAR, Tone::Key)])
        }
        (Some(Shape::Grid(_)), None) => {
            entries.extend([now(theme::TOKEN), in_reach(theme::IN_REACH, Tone::Stone)])
        }
        (Some(shape), Some(_)) if shape.sizes().len() == 1 => {
            entries.push((theme::DOT, Tone::Faint, msg!("board-cell-is-size")));
        }
        _ => {}
    }
    if scene.track().is_some_and(|track| !track.blocked.is_empty()) {
        entries.push((theme::BLOCKED, Tone::Faint, msg!("board-blocked")));
    }
    entries
}

pub fn draw(pane: &mut Pane, scene: &Scene) {
    let mut entries = entries(scene);
    let needed = |entries: &[Entry]| {
        let widths =
            entries.iter().map(|(glyph, _, meaning)| width(glyph) + 1 + width(meaning) + GAP);
        widths.sum::<usize>().saturating_sub(GAP)
    };
    while needed(&entries) > pane.width() {
        entries.pop();
    }
    let mut x = (pane.width() - needed(&entries)) / 2;
    for (glyph, tone, meaning) in entries {
        x = pane.put(x, 0, glyph, tone);
        x = pane.put(x + 1, 0, meaning, Tone::Faint) + GAP;
    }
}
