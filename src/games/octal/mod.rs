//! Octal games: take neighbours from one heap, and perhaps split it, as a code of your choice says.

mod definition;
mod kayles_in_misere;
mod rules;

pub use definition::Octal;
pub use rules::HasCode;
