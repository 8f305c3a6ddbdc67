//! Fibonacci Nim: one heap, and each take is at most twice the one before.

mod rules;
mod solution;
mod values;

pub use rules::Fibonacci;
pub use solution::Zeckendorf;
