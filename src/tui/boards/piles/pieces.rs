//! The pieces of one pile, wherever a board puts them: those that stay, those that are chosen and
//! so lifted, and those that the last move took.

use super::pile::Pile;
use crate::tui::kit::{Focus, Pane, Piece, PieceKind, glyphs};

/// How far a piece that has been taken flies to the right in columns, and upwards in pixels.
const FLIGHT: (f32, f32) = (28.0, 7.0);
/// The widest gap that a board leaves before the chosen pieces.
pub const CHOSEN_GAP: usize = 2;

/// `place` gives the column and the top pixel of each slot, from the left end of the pile.
pub fn draw(pane: &mut Pane, pile: &Pile, piece: Piece, place: impl Fn(u64) -> (usize, usize)) {
    let first = pile.gone_left;
    for index in 0..pile.size {
        let (x, y) = place(first + index);
        draw_standing(pane, pile, piece, index, (x, y));
        let (top, rows) = (y / 2, (y % 2 + piece.height).div_ceil(2));
        // A second click must find the piece that the first one chose, though it has moved aside.
        let has_moved_aside = !pile.cut_anywhere && pile.cut.is_some_and(|cut| cut.left == index);
        let gap = match piece.kind {
            PieceKind::Square if !piece.is_glyph() => 0,
            _ if has_moved_aside => 1 + CHOSEN_GAP,
            _ => 1,
        };
        pane.hit(x.saturating_sub(gap), top, gap.min(x), rows, pile.hit(2 * index));
        pane.hit(x, top, piece.width, rows, pile.hit(2 * index + 1));
    }
    for slot in (0..first).chain(first + pile.size..pile.slots()) {
        let from_the_pile = if slot < first { first - 1 - slot } else { slot - first - pile.size };
        draw_taken(pane, pile, piece, from_the_pile, place(slot));
    }
    draw_cut(pane, pile, piece, |index| place(first + index));
}

fn draw_standing(pane: &mut Pane, pile: &Pile, piece: Piece, index: u64, (x, y): (usize, usize)) {
    let (tone, is_going) = (pile.tone_of(index), pile.is_going(index));
    // Chocolate is bitten off where it is.
    let is_lifted =
        is_going && !pile.is_past && !piece.is_glyph() && piece.kind != PieceKind::Square;
    let y = y.saturating_sub(is_lifted.into());
    piece.draw(pane, x, y, tone);
    // Paint says enough, beside the label that a winning or a chosen move has.
    let needs_glyph = !pane.palette.blends() || piece.kind == PieceKind::Square;
    let starts_a_win = !pile.cut_anywhere && pile.wins.iter().any(|win| win.left == index);
    if pile.is_poisoned(index) {
        piece.mark(pane, x, y, glyphs::POISON, tone);
    } else if starts_a_win && (needs_glyph || piece.is_glyph() || pile.wins.len() > 1) {
        piece.mark(pane, x, y, glyphs::TRAP, tone);
    } else if is_going && !pane.palette.blends() && !piece.is_glyph() {
        piece.mark(pane, x, y, glyphs::UP, tone);
    }
}

/// Large pieces fly off together and leave their ghosts. Glyphs go one by one, outermost first.
fn draw_taken(
    pane: &mut Pane,
    pile: &Pile,
    piece: Piece,
    from_the_pile: u64,
    place: (usize, usize),
) {
    let ((x, y), tone) = (place, pile.last_tone);
    if piece.is_glyph() && from_the_pile < pile.leaving() {
        return piece.draw(pane, x, y, tone);
    }
    piece.draw_ghost(pane, x, y, tone);
    if !piece.is_glyph() && !pile.progress.is_done() {
        let time = pile.progress.fraction();
        // A piece from the middle of a pile can only go up.
        let across = if pile.cut_anywhere { 0.0 } else { FLIGHT.0 * time * time };
        let y = y.saturating_sub((FLIGHT.1 * time) as usize);
        piece.draw_faded(pane, x + across as usize, y, tone, 1.0 - time * time);
    }
}

/// Marks the chosen cut where lifting cannot: around glyphs, and where it takes nothing. It also
/// takes the focus.
fn draw_cut(pane: &mut Pane, pile: &Pile, piece: Piece, place: impl Fn(u64) -> (usize, usize)) {
    let Some(cut) = pile.cut else { return };
    let ((x, y), tone) = (place(cut.left), pile.chosen_tone);
    if cut.take == 0 {
        let rows = (y % 2 + piece.height).div_ceil(2);
        pane.stack(x.saturating_sub(1), y / 2, rows, glyphs::CUT, tone);
    } else if piece.is_glyph() {
        let (last_x, last_y) = place(cut.left + cut.take - 1);
        pane.put(x.saturating_sub(1), y / 2, "[", tone);
        pane.put(last_x + 1, last_y / 2, "]", tone);
    }
    pane.focus(x + (piece.width - 1) / 2, piece.middle_row(y), Focus::Item);
}
