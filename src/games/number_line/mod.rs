//! The number line: say a number a little above the last, never a blocked one.

mod board;
mod losing_cells;
mod rules;
mod start;
mod tame;
mod theory;
mod values;
mod window;
mod words;

pub use losing_cells::LosingCells;
pub use rules::NumberLine;
