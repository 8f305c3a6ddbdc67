//! A small picture of a position, without notes.

use super::scene::Scene;
use super::view::View;
use crate::i18n::digits;
use crate::position::Position;
use crate::rules::{NumberLineShape, PileKind, Piles, Shape};
use crate::tui::kit::{Pane, Piece, Surface, Tile, Tone, glyphs};

const LARGEST_PIECE: usize = 8;
/// A single pile of up to this many pieces may be broken into lines, of one of these lengths.
const LONGEST_TO_BREAK: u64 = 40;
const LINES_OF_ONE_PILE: [u64; 3] = [10, 6, 5];
/// Of a sum, only the first parts are pictured.
const MAX_PARTS: usize = 3;
const NARROW: usize = 19;
const WIDEST_BARS: usize = 48;
const TILE_HEIGHT: usize = 3;
const MAX_TILES_IN_A_ROW: usize = 13;

pub fn draw(pane: &mut Pane, position: &Position) {
    if position.is_sum() {
        let count = position.parts().len().min(MAX_PARTS);
        let heights = vec![pane.height() / count; count];
        for (area, part) in pane.centre_rows(&heights).into_iter().zip(position.parts()) {
            draw(&mut pane.at(area), &Position::of(part.clone(), position.ending));
        }
        return;
    }
    match position.part(0).shape() {
        Shape::NumberLine(number_line) => draw_line(pane, number_line),
        Shape::Piles(piles) if piles.kind != PileKind::Chocolate => draw_piles(pane, piles),
        Shape::Rule(game) => super::rule::draw_piles(pane, &Scene::of(position), game),
        _ => super::draw_without_legend(pane, &Scene::of(position), &mut View::default()),
    }
}

/// A picture that stands for a whole game. In a narrow pane, a few pieces that can be recognised do
/// that better than a whole board of dots.
pub fn draw_emblem(pane: &mut Pane, position: &Position) {
    match position.shape().and_then(Shape::piles).filter(|_| pane.width() < NARROW) {
        Some(piles @ Piles { kind: PileKind::Row, .. }) => {
            draw_piles(pane, Piles { sizes: &[3], ..piles })
        }
        Some(piles) if piles.kind != PileKind::Chocolate => {
            draw_piles(pane, Piles { sizes: &[2, 3], ..piles })
        }
        _ => draw(pane, position),
    }
}

/// As many cells as fit from the token on. The last tile has dots if the line goes on.
fn draw_line(pane: &mut Pane, line: NumberLineShape) {
    let tile_width = digits(line.end).max(2) + 2;
    let columns = ((pane.width() + 1) / (tile_width + 1)).clamp(1, MAX_TILES_IN_A_ROW);
    let count =
        (line.end - line.at + 1).min((columns * (pane.height() / TILE_HEIGHT)) as u64) as usize;
    let rows = count.div_ceil(columns);
    let columns = count.div_ceil(rows.max(1)).max(1);
    let mut pane = pane.middle(columns * (tile_width + 1) - 1, rows * TILE_HEIGHT);
    for (index, cell) in (0..count).zip(line.at..) {
        let tile = if cell == line.at {
            Tile::new(cell, Surface::Solid(Tone::Stone), Tone::Stone)
        } else if index + 1 == count && cell < line.end {
            Tile::new("…", Surface::Tile, Tone::Faint)
        } else if line.blocked.contains(cell) {
            Tile::new(cell, Surface::Wall, Tone::Bad)
        } else {
            Tile::new(cell, Surface::Tile, Tone::Strong)
        };
        let (x, y) = (index % columns * (tile_width + 1), index / columns * TILE_HEIGHT);
        tile.draw(&mut pane.part(x, y, tile_width, TILE_HEIGHT));
    }
}

fn draw_piles(pane: &mut Pane, piles: Piles) {
    let whole = Vec::from_iter(piles.sizes.iter().copied().take(pane.height()));
    let mut arrangements = vec![whole];
    if let &[size @ ..=LONGEST_TO_BREAK] = piles.sizes {
        let broken = |length: u64| {
            Vec::from_iter((0..size).step_by(length as usize).map(|from| (size - from).min(length)))
        };
        arrangements.extend(LINES_OF_ONE_PILE.map(broken));
    }
    let line_pitch = |piece: Piece| if piece.is_glyph() { 2 } else { piece.height + 1 };
    let size_of = |piece: Piece, lines: &[u64]| {
        let most = lines.iter().copied().max().unwrap_or(0).min(pane.width() as u64) as usize;
        ((most * (piece.width + 1)).saturating_sub(1), (lines.len() * line_pitch(piece)) / 2)
    };
    let sizes = Piece::sizes(pane).filter(|&size| size <= LARGEST_PIECE);
    let pieces = sizes.map(|size| {
        if piles.kind == PileKind::Row { Piece::tall_pin(size) } else { Piece::stone(size) }
    });
    let mut ways = pieces.flat_map(|piece| arrangements.iter().map(move |lines| (piece, lines)));
    let fits = |&(piece, lines): &(Piece, &Vec<u64>)| {
        let (width, height) = size_of(piece, lines);
        width <= pane.width() && height <= pane.height()
    };
    let Some((piece, lines)) = ways.find(fits) else { return draw_bars(pane, &arrangements[0]) };
    let (width, height) = size_of(piece, lines);
    let mut pane = pane.middle(width, height);
    for (y, &size) in (0..).step_by(line_pitch(piece)).zip(lines) {
        for index in 0..size as usize {
            piece.draw(&mut pane, index * (piece.width + 1), y, Tone::Stone);
        }
    }
}

/// Piles that are too long to show piece by piece, each after its count.
fn draw_bars(pane: &mut Pane, sizes: &[u64]) {
    let most = sizes.iter().copied().max().unwrap_or(0).max(1);
    let mut pane = pane.middle(WIDEST_BARS, sizes.len());
    let room = pane.width().saturating_sub(digits(most) + 1);
    for (y, &size) in sizes.iter().enumerate() {
        let length = (size as f64 / most as f64 * room as f64).ceil() as usize;
        pane.put_before(digits(most), y, size, Tone::Strong);
        pane.put(digits(most) + 1, y, glyphs::BAR.repeat(length), Tone::Stone);
    }
}
