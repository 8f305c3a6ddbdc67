//! A small picture of a position, without counts or notes.

use ratatui::layout::Constraint::Fill;

use super::scene::Scene;
use super::view::View;
use crate::position::Position;
use crate::rules::{PileKind, Piles, Shape};
use crate::tui::kit::{Pane, Piece, Tone};

const LARGEST_PIECE: usize = 6;
/// A single pile is broken into lines of this many pieces, if it is too long for one.
const LINE_OF_ONE_PILE: u64 = 6;

pub fn draw(pane: &mut Pane, position: &Position) {
    if let [first, second, ..] = position.parts() {
        let halves = pane.split_rows([Fill(1); 2]);
        for (area, part) in halves.into_iter().zip([first, second]) {
            draw(&mut pane.at(area), &Position::of(part.clone(), position.ending));
        }
        return;
    }
    match position.part(0).shape() {
        Shape::Piles(piles) if piles.kind != PileKind::Chocolate => draw_piles(pane, piles),
        _ => super::draw_without_legend(pane, &Scene::of(position), &mut View::default()),
    }
}

fn draw_piles(pane: &mut Pane, piles: Piles) {
    let mut lines = Vec::from_iter(piles.sizes.iter().copied().take(pane.height()));
    if let [size] = lines[..]
        && size <= LINE_OF_ONE_PILE.pow(2)
    {
        let starts = (0..size).step_by(LINE_OF_ONE_PILE as usize);
        lines = starts.map(|start| (size - start).min(LINE_OF_ONE_PILE)).collect();
    }
    let most = lines.iter().copied().max().unwrap_or(0).min(pane.width() as u64 / 2) as usize;
    let line_pitch = |piece: Piece| if piece.is_glyph() { 2 } else { piece.height + 1 };
    let size_of =
        |piece: Piece| (most * (piece.width + 1), (lines.len() * line_pitch(piece)).div_ceil(2));
    let fits =
        |&piece: &Piece| size_of(piece).0 <= pane.width() + 1 && size_of(piece).1 <= pane.height();
    let sizes = Piece::sizes(pane).filter(|&size| size <= LARGEST_PIECE);
    let Some(piece) = sizes.map(|size| Piece::of(piles.kind, size)).find(fits) else { return };
    let mut pane = pane.middle(size_of(piece).0, size_of(piece).1);
    for (y, &size) in (0..).step_by(line_pitch(piece)).zip(&lines) {
        for x in (0..size.min(most as u64)).map(|index| index as usize * (piece.width + 1)) {
            piece.draw(&mut pane, x, y, Tone::Stone);
        }
    }
}
