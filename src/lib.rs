mod rules;
#[cfg(test)]
mod testing;
mod text;

pub use rules::{IllegalMove, Move, ParseError, Position};
