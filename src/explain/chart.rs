//! Lays out the positions of a game as cells, so that the losing ones can be shown or marked.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::games::AnyGame;
use crate::position::Position;
use crate::rules::{Cell, Ending, Grid, Shape};

/// A position together with others of the same game, one in each cell. The cells are those of a
/// number line from the marker on, all those of a chessboard, or every size up to that of one or
/// two piles.
#[derive(Debug, Clone)]
pub struct Chart {
    game: AnyGame,
    ending: Ending,
    /// The ranges of the cells' first and second numbers. A chart in one dimension has no second.
    pub firsts: RangeInclusive<u64>,
    pub seconds: Option<RangeInclusive<u64>>,
    /// The cell of the position that was charted.
    pub corner: Cell,
}

impl Chart {
    /// Returns `None` for a sum, and for more than two piles.
    pub fn of(position: &Position) -> Option<Self> {
        let game = position.single_game()?;
        let (firsts, seconds, corner) = match (game.shape(), game.shape().sizes()) {
            (Shape::NumberLine(number_line), _) => {
                (number_line.at..=number_line.end, None, Cell::single(number_line.at))
            }
            (Shape::Grid(Grid::Chessboard(chessboard)), _) => {
                (1..=chessboard.rows, Some(1..=chessboard.columns), chessboard.at)
            }
            (_, &[size]) => (0..=size, None, Cell::single(size)),
            (_, &[first, second]) => (0..=first, Some(0..=second), Cell::pair(first, second)),
            _ => return None,
        };
        Some(Self { game: game.clone(), ending: position.ending, firsts, seconds, corner })
    }

    /// The cells that a learner is asked about. A number line ends with its first wall, since
    /// nobody can reach a cell beyond that.
    pub fn to_mark(position: &Position) -> Option<Self> {
        let mut chart = Self::of(position)?;
        if let Some(line) = position.number_line() {
            chart.firsts = line.at..=line.end.min(line.finish + line.step);
        }
        Some(chart)
    }

    /// Whether a cell is a row and a column. If not, a chart of two piles has the first pile across
    /// and the second up.
    pub fn is_chessboard(&self) -> bool {
        self.game.shape().chessboard().is_some()
    }

    /// The size in cells, if the chart has two dimensions.
    pub fn width_and_height(&self) -> Option<[u64; 2]> {
        let (first, second) = (*self.firsts.end(), *self.seconds.as_ref()?.end());
        Some(if self.is_chessboard() { [second, first] } else { [first + 1, second + 1] })
    }

    fn top(&self) -> u64 {
        self.seconds.as_ref().map_or(0, |seconds| *seconds.end())
    }

    /// The cell that is `x` from the left and `y` from the top of a chart in two dimensions.
    pub fn cell_at(&self, [x, y]: [u64; 2]) -> Cell {
        if self.is_chessboard() { Cell::pair(y + 1, x + 1) } else { Cell::pair(x, self.top() - y) }
    }

    /// The inverse of [`Self::cell_at`].
    pub fn place_of(&self, cell: Cell) -> [u64; 2] {
        let (first, second) = (cell.first, cell.second.unwrap_or(0));
        if self.is_chessboard() {
            [second, first].map(|number| number.saturating_sub(1))
        } else {
            [first, self.top().saturating_sub(second)]
        }
    }

    /// The cell from which to work backwards: the last free cell, or that of the smallest piles.
    pub fn last_cell(&self) -> Cell {
        match self.game.shape() {
            Shape::NumberLine(number_line) => {
                Cell::single(number_line.blocked.last_outside(*self.firsts.end()))
            }
            Shape::Grid(Grid::Chessboard(chessboard)) => {
                let index =
                    chessboard.blocked.last_outside(chessboard.rows * chessboard.columns - 1);
                self.cell_at([index % chessboard.columns, index / chessboard.columns])
            }
            _ => self.cells().next().map_or(self.corner, |(cell, _)| cell),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let has_second = |second| self.seconds.as_ref().is_some_and(|all| all.contains(&second));
        self.firsts.contains(&cell.first) && cell.second.map_or(self.seconds.is_none(), has_second)
    }

    /// The position in a cell, unless it is blocked or off the chart.
    pub fn position(&self, cell: Cell) -> Option<Position> {
        if !self.contains(cell) {
            return None;
        }
        Some(Position::of(self.game.at_cell(cell)?, self.ending))
    }

    /// One of the `targets` that a move from the cell leads to, if there is one.
    pub fn reached_from(&self, cell: Cell, targets: &BTreeSet<Cell>) -> Option<Cell> {
        let here = self.position(cell)?;
        let reached = here.moves().filter_map(|each| Self::of(&here.after(each)));
        reached.map(|there| there.corner).find(|cell| targets.contains(cell))
    }

    /// Every cell that is not blocked, with its position, in numeric order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Position)> {
        self.firsts.clone().flat_map(move |first| {
            self.seconds.clone().unwrap_or(0..=0).filter_map(move |second| {
                let cell = Cell { first, second: self.corner.second.and(Some(second)) };
                Some((cell, self.position(cell)?))
            })
        })
    }
}
