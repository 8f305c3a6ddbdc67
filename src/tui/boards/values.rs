//! Under a board of heaps: which sizes of a single heap lose, and what each is worth.

use super::{Scene, digits, tail};
use crate::rules::{Kind, Part, Position};
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

const LABEL: usize = 14;

/// Draws along the bottom of the pane, and gives the lines used.
pub fn draw(pane: &mut Pane, scene: &Scene) -> usize {
    let position = scene.position;
    let strategy = scene.strategy.filter(|strategy| scene.values && strategy.knows_chart());
    let (Some(strategy), Some(Part::Heaps(heaps))) = (strategy, position.lone()) else { return 0 };
    if position.kind() == Kind::Nim || pane.height() < 12 && scene.wins.is_some() {
        return 0;
    }
    let own = scene.pile.map_or_else(
        || heaps.sizes.iter().copied().max().unwrap_or(0),
        |(_, pile)| heaps.sizes[pile],
    );
    let width = (digits(own) + 1).clamp(3, 5);
    let count = (own + 1).min((pane.width().saturating_sub(LABEL) / width) as u64);
    let height = 2 + usize::from(!position.misere);
    let mut bottom = pane.below(pane.height().saturating_sub(height));
    let mut pane = bottom.middle(LABEL + count as usize * width, height);
    pane.put(0, 0, "heap of", Tone::Faint);
    pane.put(0, 1, if position.misere { "" } else { "Grundy value" }, Tone::Faint);
    pane.put(0, height - 1, "losing alone", Tone::Faint);
    for (column, size) in (1..).zip(own + 1 - count..=own) {
        let (end, alone) = (
            LABEL + column * width,
            Position::of(Part::Heaps(heaps.with_sizes(vec![size])), position.misere),
        );
        // A lesson asks for the heap's own value.
        let asked = size == own && !scene.nim_sum;
        pane.put_before(
            end,
            0,
            &tail(size, width - 1),
            if size == own { Tone::Strong } else { Tone::Faint },
        );
        if let Some(value) = strategy.nim_sum(&alone) {
            pane.put_before(
                end,
                1,
                &if asked { "?".into() } else { tail(value, width - 1) },
                if asked { Tone::Chosen } else { Tone::Plain },
            );
        }
        if !asked && !strategy.is_won(&alone) {
            pane.put_before(end, height - 1, theme::STAR, Tone::Good);
        }
    }
    height
}
