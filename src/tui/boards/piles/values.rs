//! Under a board of heaps: which sizes of a single heap lose, and what each is worth.

use crate::explain::{self, PileValues};
use crate::i18n::{align_right, digits, last_digits, msg, width};
use crate::position::Position;
use crate::theory::Outcome;
use crate::tui::boards::scene::Scene;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

/// Between the names of the lines and their first column.
const LABEL_GAP: usize = 2;
const NARROWEST_COLUMN: usize = 3;
const WIDEST_COLUMN: usize = 5;
/// In a lower pane, hint mode keeps the room for the pieces.
const LEAST_HEIGHT_IN_HINT_MODE: usize = 10;

/// Draws along the bottom of the pane, and gives the lines used.
pub fn draw(pane: &mut Pane, scene: &Scene) -> usize {
    let (position, is_hint) = (scene.position, scene.stars.is_some());
    let strategy = scene.strategy.filter(|strategy| {
        scene.values && explain::pile_values(strategy, position) == PileValues::Tabled
    });
    let (Some(strategy), Some(game)) = (strategy, position.single_game()) else { return 0 };
    // One heap needs no values, and among several a heap that loses alone is no target.
    let shows_losers =
        !is_hint || scene.start.is_one_whole_pile() || strategy.nim_sum(position).is_none();
    let shows_values = !(is_hint && shows_losers);
    if is_hint && pane.height() < LEAST_HEIGHT_IN_HINT_MODE + 2 * usize::from(shows_values) {
        return 0;
    }
    let sizes = game.shape().sizes();
    let own =
        scene.pile.map_or_else(|| sizes.iter().copied().max().unwrap_or(0), |id| sizes[id.pile]);
    let labels = [
        Some(msg!("board-pile-of", pile = position.pile_kind())),
        shows_values.then(|| msg!("board-grundy-value")),
        shows_losers
            .then(|| if is_hint { msg!("board-leave-these") } else { msg!("board-losing-alone") }),
    ];
    let labels: Vec<_> = labels.into_iter().flatten().collect();
    let (margin, height) = (labels.iter().map(width).max().unwrap_or(0) + LABEL_GAP, labels.len());
    let column = (digits(own) + 1).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
    let count = (own + 1).min((pane.width().saturating_sub(margin) / column) as u64);

    // A blank line parts it from the legend.
    let used = height + usize::from(is_hint);
    let mut bottom = pane.rows(pane.height().saturating_sub(used), height);
    let mut pane = bottom.middle(margin + count as usize * column, height);
    for (y, label) in labels.iter().enumerate() {
        pane.put(0, y, label, Tone::Faint);
    }
    for (end, size) in (margin + column..).step_by(column).zip(own + 1 - count..=own) {
        let Some(alone) = game.with_sizes(vec![size]) else { continue };
        let alone = Position::of(alone, position.ending);
        // A lesson asks for the heap's own value.
        let asked = size == own && !scene.nim_sum;
        let label = align_right(last_digits(size, column - 1), column - 1);
        pane.put_before(end, 0, &label, if size == own { Tone::Strong } else { Tone::Faint });
        if shows_values && let Some(value) = strategy.nim_sum(&alone) {
            if asked {
                pane.put_before(end, 1, "?", Tone::Chosen);
            } else {
                pane.put_before(end, 1, last_digits(value, column - 1), Tone::Plain);
            }
        }
        if shows_losers && !asked && !strategy.is_won(&alone) {
            let tone =
                if is_hint && size == own { scene.tone_of(Outcome::Loss) } else { Tone::Good };
            pane.put_before(end, height - 1, theme::STAR, tone);
            if is_hint {
                pane.fill(end + 1 - column, 0, label, tone);
            }
        }
    }
    used
}
