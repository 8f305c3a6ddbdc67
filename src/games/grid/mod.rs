//! The grid: a token steps towards the far corner, past blocked cells. It is the number line in two
//! dimensions.

mod board;
mod definition;
mod rules;
mod solution;
mod spec;
mod steps;
mod value_set;
mod values;

pub use rules::GridGame;
