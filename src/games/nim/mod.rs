//! Nim: take any number of stones from one heap.

mod board;
mod coaching;
mod rules;
mod start;
mod theory;
mod trap;
mod values;
mod words;

pub use rules::Nim;
pub use theory::Bouton;
pub(super) use theory::one_heap_table;
