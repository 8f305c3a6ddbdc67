//! Nim: take any number of stones from one heap.

mod rules;
mod solution;
mod tricky;

pub use rules::Nim;
pub(super) use solution::one_heap_table;
pub use solution::{Bouton, Endgame};
