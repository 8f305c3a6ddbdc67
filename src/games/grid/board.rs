//! The grid as a chessboard, and the changes that the editor makes to it.

use super::rules::GridGame;
use super::spec::GridSpec;
use super::steps::Moves;
use crate::rules::{Board, Cell, Chessboard, Edit, Grid, Motion, MoveArgs, Place, Shape};

fn numbers_of(cell: Cell) -> Option<[u64; 2]> {
    Some([cell.first, cell.second?])
}

impl GridGame {
    fn chessboard(&self) -> Chessboard<'_> {
        let (GridSpec { rows, columns, moves, blocked, .. }, [row, column]) =
            (&*self.spec, self.at.numbers());
        Chessboard {
            rows: *rows,
            columns: *columns,
            at: Cell::pair(row, column),
            blocked,
            piece: moves.piece(),
        }
    }

    /// The same game on a grid of another size, with the blocked cells that still fit.
    pub(super) fn resized(&self, rows: u64, columns: u64) -> Option<Self> {
        let fitting =
            self.spec.blocked_cells().filter(|&[row, column]| row <= rows && column <= columns);
        self.rebuilt([rows, columns], self.spec.moves.clone(), fitting)
    }

    fn rebuilt(
        &self,
        [rows, columns]: [u64; 2],
        moves: Moves,
        blocked: impl Iterator<Item = [u64; 2]>,
    ) -> Option<Self> {
        let spec = GridSpec::new(rows, columns, moves, &Vec::from_iter(blocked)).ok()?;
        Self::new(spec.into(), self.at.numbers()).ok()
    }
}

impl Board for GridGame {
    fn shape(&self) -> Shape<'_> {
        Shape::Grid(Grid::Chessboard(self.chessboard()))
    }

    /// Home and End go to the first and the last legal move. The other keys go by cells.
    fn move_cursor(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
        let to = match motion {
            Motion::Home => self.landings().first().map(|to| to.as_move()),
            Motion::End => self.landings().last().map(|to| to.as_move()),
            _ => self
                .cell_of(from)
                .and_then(|cell| self.move_at(Place::Cell(self.chessboard().beside(cell, motion)))),
        };
        to.unwrap_or(from)
    }

    fn at_cell(&self, cell: Cell) -> Option<Self> {
        Self::new(self.spec.clone(), numbers_of(cell)?).ok()
    }

    fn edited(&self, edit: Edit) -> Option<Self> {
        let GridSpec { rows, columns, ref moves, .. } = *self.spec;
        let blocked = self.spec.blocked_cells();
        match edit {
            Edit::ToggleBlocked(cell) => {
                let cell = numbers_of(cell)?;
                let added = (!self.spec.is_blocked(self.spec.square(cell).ok()?)).then_some(cell);
                self.rebuilt(
                    [rows, columns],
                    moves.clone(),
                    blocked.filter(|&it| it != cell).chain(added),
                )
            }
            Edit::StartAt(cell) => self.at_cell(cell),
            Edit::NextChessPiece => self.rebuilt([rows, columns], moves.next_piece(), blocked),
            Edit::Lengthen => self.resized(rows, columns + 1),
            Edit::Shorten => self.resized(rows, columns - 1),
            Edit::AddRow => self.resized(rows + 1, columns),
            Edit::RemoveRow => self.resized(rows - 1, columns),
            Edit::LongerStep | Edit::ShorterStep => None,
        }
    }
}
