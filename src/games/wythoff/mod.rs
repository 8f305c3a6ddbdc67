//! Wythoff's game: take from one of two heaps, or equally from both.

mod board;
mod rules;
mod start;
mod theory;
mod values;
mod words;

pub use rules::Wythoff;
