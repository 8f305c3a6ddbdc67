//! The code that is shared by the games in which a move cuts one heap: subtraction, Kayles,
//! Dawson's Kayles, octal games and Grundy's game.
//!
//! Such a game implements [`HeapRule`] and [`HeapGame`], and [`Heaps`] then makes a whole game of
//! it. It is solved through a table of the values of single heaps, which often has a period, so
//! heaps of 10^18 are possible.

mod board;
mod cuts;
mod definition;
mod exceptions;
mod heap_game;
mod min_positions;
mod min_search;
mod mix;
mod one_heap_misere;
mod range;
mod rules;
mod solution;
mod table;
mod values;

pub use definition::deal_rows;
pub use exceptions::WithExceptions;
pub use heap_game::{CutForm, HeapGame, HeapRule};
pub use min_positions::unordered_choices;
pub use min_search::shrunk_heaps;
pub use mix::{HeapMix, HowMany};
pub use one_heap_misere::OneHeapMisere;
pub use rules::Heaps;
pub use table::HeapTable;

/// The table of heaps behind a solution, if it is the solution of one of these games.
pub fn heap_table(solution: &dyn std::any::Any) -> Option<&HeapTable> {
    if let Some(OneHeapMisere(table)) = solution.downcast_ref() {
        Some(table)
    } else if let Some(WithExceptions { table, .. }) = solution.downcast_ref() {
        Some(table)
    } else {
        solution.downcast_ref()
    }
}
