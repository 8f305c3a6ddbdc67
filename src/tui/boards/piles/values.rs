//! Under a board of heaps: which sizes of a single heap are traps, and what each is worth.

use crate::explain::{self, PileValues};
use crate::i18n::{digits, last_digits, msg, width};
use crate::position::Position;
use crate::tui::boards::scene::Scene;
use crate::tui::kit::{Pane, Surface, Tile, Tone, glyphs};

/// Between the names of the lines and their first column.
const LABEL_GAP: usize = 2;
/// A tile, with room for a glyph before its number, and the gap after it.
const NARROWEST_COLUMN: usize = 4;
const WIDEST_COLUMN: usize = 6;
/// In a lower pane, hint mode keeps the room for the pieces.
const LEAST_HEIGHT_IN_HINT_MODE: usize = 10;

/// Draws along the bottom of the pane, and returns the number of lines used.
pub fn draw(pane: &mut Pane, scene: &Scene) -> usize {
    let (position, is_hint) = (scene.position, scene.traps);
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
    let size_label = msg!("board-pile-of", pile = position.pile_kind());
    let labels = Vec::from_iter(
        [size_label].into_iter().chain(shows_values.then(|| msg!("board-grundy-value"))),
    );
    let (margin, height) = (labels.iter().map(width).max().unwrap_or(0) + LABEL_GAP, labels.len());
    let column = (digits(own) + 2).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
    let count = (own + 1).min((pane.width().saturating_sub(margin) / column) as u64);

    // A blank line parts it from the legend.
    let used = height + 1;
    let mut bottom = pane.rows(pane.height().saturating_sub(used), height);
    let mut pane = bottom.middle(margin + count as usize * column, height);
    for (y, label) in labels.iter().enumerate() {
        pane.put(0, y, label, Tone::Faint);
    }
    for (x, size) in (margin..).step_by(column).zip(own + 1 - count..=own) {
        let Some(alone) = game.with_sizes(vec![size]) else { continue };
        let (alone, number) = (Position::of(alone, position.ending), last_digits(size, column - 2));
        // A lesson asks for the heap's own value.
        let is_asked = size == own && !scene.nim_sum;
        let tile = if shows_losers && !is_asked && !strategy.is_won(&alone) {
            Tile::new([glyphs::TRAP, &number].concat(), Surface::Solid(Tone::Good), Tone::Good)
        } else if size == own {
            Tile::new(number, Surface::Solid(Tone::Stone), Tone::Stone)
        } else {
            Tile::new(number, Surface::Tile, Tone::Plain)
        };
        tile.draw(&mut pane.part(x, 0, column - 1, 1));
        let middle = x + (column - 1) / 2;
        if is_asked {
            pane.put_around(middle, 1, "?", Tone::You);
        } else if shows_values && let Some(value) = strategy.nim_sum(&alone) {
            pane.put_around(middle, 1, last_digits(value, column - 1), Tone::Strong);
        }
    }
    used
}
