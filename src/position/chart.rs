//! The positions of a small game laid out as cells, for marking the losing ones.

use std::ops::RangeInclusive;

use super::state::Position;
use crate::games::Part;
use crate::rules::{Board, Cell, Ending, Shape, Track};

/// A position and those of its shape that are nearer the end: the cells of a track from the marker
/// on, or every smaller size of one pile or of two.
#[derive(Debug, Clone)]
pub struct Chart {
    game: Part,
    ending: Ending,
    pub across: RangeInclusive<u64>,
    /// The cell of the position that was charted. With two piles, its row is the top one.
    pub corner: Cell,
}

impl Chart {
    /// A sum cannot be charted, nor can three piles.
    pub fn of(position: &Position) -> Option<Self> {
        let game = position.lone()?;
        let (across, corner) = match (game.shape(), game.shape().sizes()) {
            (Shape::Track(track), _) => (track.at..=track.end, Cell::on_track(track.at)),
            (_, &[size]) => (0..=size, Cell::on_track(size)),
            (_, &[first, second]) => (0..=first, Cell::on_grid(first, second)),
            _ => return None,
        };
        Some(Self { game: game.clone(), ending: position.ending, across, corner })
    }

    /// The last row, if there are two piles.
    pub fn top(&self) -> Option<u64> {
        self.corner.up
    }

    /// The last cell that is not blocked on a track, or empty piles.
    pub fn last_cell(&self) -> Cell {
        let last_free =
            |track: Track| track.blocked.nth_outside(track.end - track.blocked.count_to(track.end));
        let across = self.game.shape().track().map_or(0, last_free);
        Cell { across, up: self.top().map(|_| 0) }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.across.contains(&cell.across) && cell.up <= self.top()
    }

    /// The position in a cell, unless it is blocked or off the chart.
    pub fn position(&self, cell: Cell) -> Option<Position> {
        if !self.contains(cell) {
            return None;
        }
        Some(Position::of(self.game.at_cell(cell)?, self.ending))
    }

    /// Every cell that is not blocked, with its position, in numeric order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Position)> {
        self.across.clone().flat_map(move |across| {
            (0..=self.top().unwrap_or(0)).filter_map(move |up| {
                let cell = Cell { across, up: self.top().and(Some(up)) };
                Some((cell, self.position(cell)?))
            })
        })
    }
}
