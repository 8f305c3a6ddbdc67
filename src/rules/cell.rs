//! A cell of a number line, a grid or a chart.

use std::fmt;

/// The one or two numbers that name a cell. They are a number on the number line, a row and a
/// column on a chessboard, or the sizes of one or two piles on a chart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub first: u64,
    pub second: Option<u64>,
}

impl Cell {
    pub fn single(first: u64) -> Self {
        Self { first, second: None }
    }

    pub fn pair(first: u64, second: u64) -> Self {
        Self { first, second: Some(second) }
    }

    pub fn numbers(self) -> Vec<u64> {
        [self.first].into_iter().chain(self.second).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.first)?;
        self.second.map_or(Ok(()), |second| write!(f, " {second}"))
    }
}
