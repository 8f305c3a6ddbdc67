mod cli;
mod rules;
mod solver;
#[cfg(test)]
mod testing;
mod text;

#[doc(hidden)]
pub use cli::run;
pub use rules::{IllegalMove, Move, ParseError, Position};
