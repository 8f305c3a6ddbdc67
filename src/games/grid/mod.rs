//! The number line in two dimensions: a token steps towards the far corner, past blocked cells.

mod board;
mod losing_cells;
mod rules;
mod sight;
mod spec;
mod start;
mod steps;
mod tame;
mod theory;
mod values;
mod words;

pub use rules::GridGame;
