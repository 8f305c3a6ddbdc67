//! Fibonacci Nim: one heap, and each take is at most twice the one before.

mod board;
mod rules;
mod start;
mod theory;
mod values;
mod words;

pub use rules::Fibonacci;
