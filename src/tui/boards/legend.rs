//! The line under a board that says what its marks mean.

use super::scene::Scene;
use crate::i18n::{msg, width};
use crate::rules::Shape;
use crate::tui::kit::{Pane, Prose, Tone, chip, glyphs};

const GAP: usize = 3;

pub fn draw(pane: &mut Pane, scene: &Scene) {
    let mut legend = Prose::default();
    if scene.marks.is_some() {
        legend.label(glyphs::TRAP, Tone::Good).add(msg!("board-marked"), Tone::Faint);
    } else if let (Some(wins), true) = (scene.wins, scene.traps) {
        return draw_traps(pane, &wins.ahead);
    } else if let Some(Shape::Grid(_)) = scene.position.shape() {
        let ending = scene.position.ending;
        let (glyph, tone) = glyphs::finish(ending);
        legend.label(glyph, tone).add(msg!("board-last-cell", ending), Tone::Faint);
    }
    legend.draw_centred(pane);
}

/// What a trap is, and as many of those `ahead` as fit.
fn draw_traps(pane: &mut Pane, ahead: &[String]) {
    let name = chip::trap_text(msg!("board-trap"));
    let (meaning, later) =
        (msg!("board-trap-meaning").to_string(), msg!("board-later").to_string());
    let meaning = if width(&name) + 2 + width(&meaning) <= pane.width() { &meaning } else { "" };
    let list = |count: usize| ahead[..count].join(" · ");
    let needed = |count: usize| {
        let later = if count > 0 { GAP + width(&later) + 1 + width(list(count)) } else { 0 };
        width(&name) + 2 + width(meaning) + later
    };
    let count = (0..=ahead.len()).rfind(|&count| needed(count) <= pane.width()).unwrap_or(0);
    let mut line = pane.middle(needed(count), 1);
    let mut x = line.put(0, 0, &name, Tone::Good);
    x = line.put(x + 2, 0, meaning, Tone::Faint);
    if count > 0 {
        x = line.put(x + GAP, 0, &later, Tone::Faint);
        line.put(x + 1, 0, list(count), Tone::Plain);
    }
}
