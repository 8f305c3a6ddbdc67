//! The number line: say a number a little above the last, never a blocked one. Its notation and its
//! messages start with `count`.

mod definition;
mod losing_cells;
mod rules;
mod solution;
mod values;
mod window;

pub use losing_cells::LosingCells;
pub use rules::NumberLine;
