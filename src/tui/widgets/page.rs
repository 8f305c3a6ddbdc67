//! The layout that most screens share: a picture, and one card under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use crate::tui::kit::{Card, Pane};

/// The picture keeps this many rows, however much the card says.
const LEAST_PICTURE: usize = 4;
/// The rows kept for a card of a sentence or two: usually, and in a pane that is lower than `LOW`.
const CARD_ROWS: usize = 4;
const CARD_ROWS_IF_LOW: usize = 3;
const LOW: usize = 16;
/// A pane of this height has a row to spare, for air around the card.
const TALL: usize = 28;

/// Draws the card at the bottom of the pane, and returns the area above it.
pub fn with_card(pane: &mut Pane, card: &Card) -> Rect {
    with_card_in(pane, card, if pane.height() < LOW { CARD_ROWS_IF_LOW } else { CARD_ROWS })
}

/// The same, keeping at least so many `rows` for the card, so that the picture stays put while the
/// words change.
pub fn with_card_in(pane: &mut Pane, card: &Card, rows: usize) -> Rect {
    let rows = rows + usize::from(pane.height() >= TALL);
    let rows = rows.max(card.lines(pane.width())).min(pane.height().saturating_sub(LEAST_PICTURE));
    let [picture, bottom] = pane.split_rows([Fill(1), Length(rows as u16)]);
    card.draw(&mut pane.at(bottom));
    picture
}
