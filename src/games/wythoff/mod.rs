//! Wythoff's game: take from one of two heaps, or equally from both.

mod rules;
mod solution;
mod values;

pub use rules::Wythoff;
