//! The line under a board that says what its marks mean.

use super::scene::Scene;
use crate::i18n::{msg, width};
use crate::rules::{PileKind, Shape};
use crate::tui::kit::{Pane, Prose, Tone, chip, glyphs};

const GAP: usize = 2;
const LONGEST_LINE: u64 = 60;

/// A number line is laid out anew for hints anyway, and a long one needs every row. Groups, sums
/// and rules have labels that say all that a legend would.
pub fn keeps_a_row(scene: &Scene) -> bool {
    match scene.position.number_line() {
        Some(line) => scene.marks.is_some() || scene.traps && line.end <= LONGEST_LINE,
        None => !scene.groups && scene.position.shape().is_some_and(|it| it.rule().is_none()),
    }
}

pub fn draw(pane: &mut Pane, scene: &Scene) {
    let mut legend = Prose::default();
    if scene.marks.is_some() || scene.traps {
        let (name, meaning) = (chip::trap_text(msg!("board-trap")), msg!("board-trap-meaning"));
        legend.line(&name, Tone::Good);
        if width(&name) + GAP + width(&meaning) <= pane.width() {
            legend.add(format!("  {meaning}"), Tone::Faint);
        }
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
