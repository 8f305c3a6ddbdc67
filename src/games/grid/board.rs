//! The grid as a field of rows and columns, and the changes that the editor makes to it.

use super::ground::{Ground, Square};
use super::rules::GridGame;
use super::steps::Moves;
use crate::rules::{
    Board, Cell, Edit, Field, Grid, Motion, Numbers, Place, Rules, Shape, step_through_pile,
};

fn numbers_of(cell: Cell) -> Option<[u64; 2]> {
    Some([cell.first, cell.second?])
}

impl GridGame {
    fn field(&self) -> Field<'_> {
        let (Ground { rows, columns, moves, blocked, .. }, [row, column]) =
            (&*self.ground, self.at.numbers());
        Field {
            rows: *rows,
            columns: *columns,
            at: Cell::on_grid(row, column),
            blocked,
            figure: moves.piece(),
        }
    }

    /// It keeps the blocked cells that still fit.
    pub(super) fn resized(&self, rows: u64, columns: u64) -> Option<Self> {
        let fitting =
            self.ground.blocked_cells().filter(|&[row, column]| row <= rows && column <= columns);
        self.rebuilt([rows, columns], self.ground.moves.clone(), fitting)
    }

    fn rebuilt(
        &self,
        [rows, columns]: [u64; 2],
        moves: Moves,
        blocked: impl Iterator<Item = [u64; 2]>,
    ) -> Option<Self> {
        let ground = Ground::new(rows, columns, moves, &Vec::from_iter(blocked)).ok()?;
        Self::new(ground.into(), self.at.numbers()).ok()
    }
}

impl Board for GridGame {
    fn shape(&self) -> Shape<'_> {
        Shape::Grid(Grid::Field(self.field()))
    }

    fn move_at(&self, place: Place) -> Option<Numbers> {
        let Place::Cell(cell) = place else { return None };
        Some(Numbers::new(&numbers_of(cell)?))
    }

    fn cell_of(&self, typed: Numbers) -> Option<Cell> {
        let &[row, column] = typed.as_slice() else { return None };
        Some(Cell::on_grid(row, column))
    }

    fn sideways(&self, from: Square, motion: Motion) -> Square {
        step_through_pile(self, from, motion)
    }

    /// Home and End go to the first and the last legal move, and the rest by cells.
    fn roam(&self, from: Numbers, motion: Motion) -> Numbers {
        let to = match motion {
            Motion::Home => self.landings().first().map(|&to| self.write_move(to)),
            Motion::End => self.landings().last().map(|&to| self.write_move(to)),
            _ => self
                .cell_of(from)
                .and_then(|cell| self.move_at(Place::Cell(self.field().beside(cell, motion)))),
        };
        to.unwrap_or(from)
    }

    fn at_cell(&self, cell: Cell) -> Option<Self> {
        Self::new(self.ground.clone(), numbers_of(cell)?).ok()
    }

    fn edited(&self, edit: Edit) -> Option<Self> {
        let Ground { rows, columns, ref moves, .. } = *self.ground;
        let blocked = self.ground.blocked_cells();
        match edit {
            Edit::ToggleBlocked(cell) => {
                let cell = numbers_of(cell)?;
                let added =
                    (!self.ground.is_blocked(self.ground.square(cell).ok()?)).then_some(cell);
                self.rebuilt(
                    [rows, columns],
                    moves.clone(),
                    blocked.filter(|&it| it != cell).chain(added),
                )
            }
            Edit::StartAt(cell) => self.at_cell(cell),
            Edit::NextFigure => self.rebuilt([rows, columns], moves.next_piece(), blocked),
            Edit::Lengthen => self.resized(rows, columns + 1),
            Edit::Shorten => self.resized(rows, columns - 1),
            Edit::AddRow => self.resized(rows + 1, columns),
            Edit::RemoveRow => self.resized(rows - 1, columns),
            Edit::LongerStep | Edit::ShorterStep => None,
        }
    }
}
