//! A position as it is drawn on paper.

use crate::explain::Chart;
use crate::games::AnyGame;
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::{Cell, Ending, Labels, PileKind};

/// A position that exceeds any of these limits is described in words, without a picture.
const MAX_PILES: usize = 12;
const MAX_PIECES: u64 = 50;
const MAX_CELLS: u64 = 120;
const MAX_CELL_NUMBER: u64 = 999;
const MAX_PARTS: usize = 4;
const MAX_GRID_WIDTH: u64 = 13;
const MAX_GRID_HEIGHT: u64 = 121;

#[derive(Clone, Copy)]
pub struct Pieces {
    pub kind: PileKind,
    /// Whether to space the pieces in groups of five for easy counting. This is off for games in
    /// which a gap between pieces has a meaning.
    pub in_fives: bool,
}

pub enum Picture {
    /// Each pile's name and size, from the top down.
    Piles(Pieces, Vec<(Message, u64)>),
    /// A row of numbers, each with whether it is blocked, and the number that the game starts on.
    Cells(Vec<(u64, bool)>, Option<u64>),
    /// Rows of cells from the top down, each cell with whether it is blocked, and the starting
    /// cell.
    Grid(Vec<Vec<(Cell, bool)>>, Option<Cell>),
}

impl Picture {
    /// Returns a picture for each part of the position, with a name if it is a sum. Returns no
    /// pictures if any part cannot be drawn, or if there are too many parts.
    pub fn of_position(position: &Position) -> Vec<(Option<Message>, Self)> {
        if position.parts().len() > MAX_PARTS {
            return Vec::new();
        }
        let parts = position.parts().iter().zip(1usize..).map(|(game, part)| {
            let name = position.is_sum().then(|| msg!("worksheet-part", part));
            Some((name, Self::of_game(game)?))
        });
        parts.collect::<Option<_>>().unwrap_or_default()
    }

    fn of_game(game: &AnyGame) -> Option<Self> {
        let shape = game.shape();
        if let Some(chessboard) = shape.chessboard() {
            let chart = Chart::of(&Position::of(game.clone(), Ending::Normal))?;
            return Self::of_grid(&chart, Some(chessboard.at));
        } else if let Some(number_line) = shape.number_line() {
            let cells = (number_line.at..=number_line.end)
                .map(|cell| (cell, number_line.blocked.contains(cell)));
            let fits =
                number_line.end <= MAX_CELL_NUMBER && number_line.end - number_line.at <= MAX_CELLS;
            return fits.then(|| Self::Cells(cells.collect(), Some(number_line.at)));
        }
        let piles = shape.piles()?;
        if piles.sizes.len() > MAX_PILES || piles.sizes.iter().any(|&size| size > MAX_PIECES) {
            return None;
        }
        let name = |number: usize| match piles.labels {
            Labels::Single => msg!("shared-pile", pile = piles.kind),
            _ => msg!("board-pile", pile = piles.kind, number),
        };
        let mut rows: Vec<_> =
            piles.sizes.iter().zip(1..).map(|(&size, number)| (name(number), size)).collect();
        if piles.kind.is_bottom_up() {
            rows.reverse();
        }
        Some(Self::Piles(Pieces { kind: piles.kind, in_fives: !piles.cut_anywhere }, rows))
    }

    /// Draws the cells among which the pupil marks the losing ones, or returns `None` if they would
    /// not fit on the page.
    pub fn of_chart(chart: &Chart) -> Option<Self> {
        if chart.seconds.is_some() {
            return Self::of_grid(chart, None);
        }
        let cells =
            chart.firsts.clone().map(|cell| (cell, chart.position(Cell::single(cell)).is_none()));
        (*chart.firsts.end() <= MAX_CELL_NUMBER).then(|| Self::Cells(cells.collect(), None))
    }

    fn of_grid(chart: &Chart, start: Option<Cell>) -> Option<Self> {
        let [width, height] = chart.width_and_height()?;
        let with_blocking = |cell| (cell, chart.position(cell).is_none());
        let row = |y| (0..width).map(|x| with_blocking(chart.cell_at([x, y]))).collect();
        (width <= MAX_GRID_WIDTH && height <= MAX_GRID_HEIGHT)
            .then(|| Self::Grid((0..height).map(row).collect(), start))
    }
}
