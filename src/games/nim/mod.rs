//! Nim: take any number of stones from one heap.

mod board;
mod rules;
mod start;
mod theory;
mod words;

pub use rules::Nim;
pub use theory::Bouton;
pub(super) use theory::one_heap_table;
