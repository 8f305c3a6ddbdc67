//! The cells of a grid, and the lines that steps take across them.

use super::steps::{Moves, Step};
use crate::i18n::{Message, msg};
use crate::rules::{MoveArgs, ParseError, RangeSet, require_readable};

const MAX_CELLS: u64 = 1_000_000;

/// A cell, counted from 0. Cells sort row after row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u32,
    pub column: u32,
}

/// The part of a position that no move changes.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct GridSpec {
    pub rows: u64,
    pub columns: u64,
    pub moves: Moves,
    pub steps: Vec<Step>,
    /// The blocked cells, by their [`Self::index`].
    pub blocked: RangeSet,
}

impl Square {
    /// Its row and column as people count them, from 1.
    pub fn numbers(self) -> [u64; 2] {
        [self.row, self.column].map(|index| u64::from(index) + 1)
    }

    /// The move that lands on this cell.
    pub fn as_move(self) -> MoveArgs {
        MoveArgs::new(&self.numbers())
    }
}

impl GridSpec {
    /// Each of `blocked` is a row and a column, counted from 1.
    pub fn new(
        rows: u64,
        columns: u64,
        moves: Moves,
        blocked: &[[u64; 2]],
    ) -> Result<Self, ParseError> {
        require_readable!(rows > 0 && columns > 0, msg!("grid-empty"));
        require_readable!(
            rows.saturating_mul(columns) <= MAX_CELLS,
            msg!("grid-too-large", rows, columns)
        );
        let steps = moves.steps_within(rows, columns);
        let open = Self { rows, columns, moves, steps, blocked: RangeSet::default() };
        let index = |&cell| open.square(cell).map(|square| open.index(square) as u64);
        let blocked = blocked.iter().map(index).collect::<Result<Vec<_>, _>>();
        Ok(Self { blocked: RangeSet::of(blocked.map_err(ParseError::new)?), ..open })
    }

    /// The cell in this row and column, counted from 1, or an error if that is off the grid.
    pub fn square(&self, [row, column]: [u64; 2]) -> Result<Square, Message> {
        let Self { rows, columns, .. } = *self;
        if !(1..=rows).contains(&row) || !(1..=columns).contains(&column) {
            return Err(msg!("grid-off-the-grid", row, column, rows, columns));
        }
        Ok(Square { row: row as u32 - 1, column: column as u32 - 1 })
    }

    pub fn cells(&self) -> usize {
        (self.rows * self.columns) as usize
    }

    pub fn index(&self, square: Square) -> usize {
        square.row as usize * self.columns as usize + square.column as usize
    }

    pub fn square_at(&self, index: u64) -> Square {
        Square { row: (index / self.columns) as u32, column: (index % self.columns) as u32 }
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.contains(self.index(square) as u64)
    }

    /// The blocked cells, row after row, with rows and columns counted from 1.
    pub fn blocked_cells(&self) -> impl Iterator<Item = [u64; 2]> {
        self.blocked.members().map(|index| self.square_at(index).numbers())
    }

    /// Every cell, diagonal by diagonal from the far corner. A cell therefore comes after all the
    /// cells that a move from it could reach.
    pub fn backwards(&self) -> impl Iterator<Item = Square> {
        let (rows, columns) = (self.rows as u32, self.columns as u32);
        (0..rows + columns - 1).rev().flat_map(move |diagonal| {
            let on_it = diagonal.saturating_sub(columns - 1)..rows.min(diagonal + 1);
            on_it.map(move |row| Square { row, column: diagonal - row })
        })
    }

    /// The cell that is `times` steps away, if it is on the grid.
    #[inline]
    pub fn along(&self, from: Square, step: Step, times: i64) -> Option<Square> {
        let row = i64::from(from.row) + step.down * times;
        let column = i64::from(from.column) + step.right * times;
        ((row as u64) < self.rows && (column as u64) < self.columns)
            .then_some(Square { row: row as u32, column: column as u32 })
    }

    /// The cells that the step reaches, blocked or not.
    #[inline]
    pub fn ray(&self, from: Square, step: Step) -> impl Iterator<Item = Square> {
        (1..step.times as i64 + 1).map_while(move |times| self.along(from, step, times))
    }
}
