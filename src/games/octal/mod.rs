//! Octal games: take neighbours from one heap, and perhaps split it, as a code of your choice says.

mod game;
mod kayles_in_misere;
mod rules;

pub use game::Octal;
pub use rules::HasCode;
