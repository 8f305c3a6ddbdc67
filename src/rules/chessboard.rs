//! A grid of rows and columns, some of whose cells are blocked.

use super::cell::Cell;
use super::motion::Motion;
use super::range_set::RangeSet;

/// A chess piece that the token moves like, and is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ChessPiece {
    King,
    Rook,
    Bishop,
    Queen,
    Knight,
}

/// The board of the `grid` game. A cell is a row and a column, counted from 1 at the top left.
#[derive(Clone, Copy)]
pub struct Chessboard<'a> {
    pub rows: u64,
    pub columns: u64,
    pub at: Cell,
    /// The indices of the blocked cells, counted from 0, row after row.
    pub blocked: &'a RangeSet,
    pub piece: Option<ChessPiece>,
}

impl Chessboard<'_> {
    /// `cell` must be on the board.
    pub fn is_blocked(self, cell: Cell) -> bool {
        self.blocked.contains((cell.first - 1) * self.columns + cell.second.unwrap_or(1) - 1)
    }

    /// The cell itself, or the nearest one on the board if it is outside.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::pair(cell.first.clamp(1, self.rows), cell.second.unwrap_or(1).clamp(1, self.columns))
    }

    /// Where a key takes a cursor that is on `cell`. It stops at the edges.
    pub fn beside(self, cell: Cell, motion: Motion) -> Cell {
        let (row, column) = (cell.first, cell.second.unwrap_or(1));
        let moved = |number: u64, length: u64| {
            let far = length.div_ceil(Motion::FAR_STEPS).max(Motion::FAR_STEPS);
            let distance = if motion.is_far() || motion.is_by_page() { far } else { 1 };
            if motion.is_backwards() { number.saturating_sub(distance) } else { number + distance }
        };
        self.nearest(match motion {
            Motion::Home => Cell::pair(1, 1),
            Motion::End => Cell::pair(self.rows, self.columns),
            _ if motion.is_sideways() => Cell::pair(row, moved(column, self.columns)),
            _ => Cell::pair(moved(row, self.rows), column),
        })
    }
}
