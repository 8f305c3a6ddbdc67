//! The line under a board that says what its marks mean.

use super::scene::Scene;
use super::wins::sizes_in_a_word;
use crate::i18n::{msg, width};
use crate::position::Position;
use crate::rules::{PileKind, Shape};
use crate::tui::kit::{Pane, Prose, Tone, chip, glyphs};

const GAP: usize = 2;

/// It also names as many of the `later_traps` as fit.
pub fn draw(pane: &mut Pane, scene: &Scene, later_traps: &[Position]) {
    let mut legend = Prose::default();
    if scene.marks.is_some() {
        return draw_traps(pane, &[]);
    } else if scene.traps {
        return draw_traps(pane, later_traps);
    } else if let Some(Shape::Grid(_)) = scene.position.shape() {
        let ending = scene.position.ending;
        let (glyph, tone) = glyphs::finish(ending);
        legend.label(glyph, tone).add(msg!("board-last-cell", ending), Tone::Faint);
    } else if scene.position.pile_kind() == PileKind::Chocolate {
        let ending = scene.position.ending;
        legend.label(glyphs::POISON, Tone::Bad).add(msg!("board-poison", ending), Tone::Faint);
    }
    legend.draw_centred(pane);
}

fn draw_traps(pane: &mut Pane, ahead: &[Position]) {
    let (name, meaning) = (chip::trap_text(msg!("board-trap")), msg!("board-trap-meaning"));
    let mut legend = Prose::of(&name, Tone::Good);
    let mut used = width(&name) + GAP + width(&meaning);
    if used <= pane.width() {
        legend.add(format!("  {meaning}"), Tone::Faint);
    }
    let mut lead = format!("     {}:", msg!("board-later"));
    for trap in ahead.iter().filter_map(sizes_in_a_word) {
        let trap = format!(" {}", chip::trap_text(trap));
        used += width(&lead) + width(&trap);
        if used <= pane.width() {
            legend.add(std::mem::take(&mut lead), Tone::Faint).add(trap, Tone::Good);
        }
    }
    legend.draw_centred(pane);
}
