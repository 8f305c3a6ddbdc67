//! The positions of a small game laid out as cells, for marking the losing ones.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Fibonacci, Line, Part, Position};

/// A number on a line, the size of a single heap, or the sizes of two heaps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub across: u64,
    pub up: Option<u64>,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.across)?;
        self.up.map_or(Ok(()), |up| write!(f, " {up}"))
    }
}

/// A position and the smaller ones of its shape. In Fibonacci Nim they all keep its limit.
#[derive(Debug, Clone)]
pub struct Chart {
    whole: Position,
    pub across: RangeInclusive<u64>,
    /// The last row, if there are two heaps.
    pub top: Option<u64>,
}

impl Chart {
    /// Only a line, one heap and two heaps can be charted.
    pub fn of(position: &Position) -> Option<Self> {
        let part = position.lone()?;
        let (across, top) = match (part, part.stones()) {
            (Part::Line(line), _) => (line.at..=line.end, None),
            (_, &[heap]) => (0..=heap, None),
            (_, &[first, second]) => (0..=first, Some(second)),
            _ => return None,
        };
        Some(Self { whole: position.clone(), across, top })
    }

    /// The cell of the position that was charted.
    pub fn corner(&self) -> Cell {
        let on_a_line = matches!(self.whole.parts[0], Part::Line(_));
        Cell {
            across: if on_a_line { *self.across.start() } else { *self.across.end() },
            up: self.top,
        }
    }

    /// The position in a cell, unless it is blocked or off the chart.
    pub fn position(&self, cell: Cell) -> Option<Position> {
        if !self.across.contains(&cell.across) || cell.up > self.top {
            return None;
        }
        let part = match &self.whole.parts[0] {
            Part::Line(line) if line.blocked.contains(cell.across) => return None,
            Part::Line(line) => Part::Line(Line { at: cell.across, ..line.clone() }),
            Part::Fibonacci(game) => Part::Fibonacci(Fibonacci::limited(cell.across, game.limit)),
            part => part.with_stones([cell.across].into_iter().chain(cell.up).collect())?,
        };
        Some(Position::of(part, self.whole.misere))
    }

    /// Every cell that is not blocked, with its position, in numeric order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Position)> {
        self.across.clone().flat_map(move |across| {
            (0..=self.top.unwrap_or(0)).filter_map(move |up| {
                let cell = Cell { across, up: self.top.and(Some(up)) };
                Some((cell, self.position(cell)?))
            })
        })
    }
}
