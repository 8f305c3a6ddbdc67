//! Not a game, but what several share: any number of heaps, and moves that cut one of them by a
//! rule of its size alone. Such a game is a [`HeapRule`] and a [`HeapGame`], and gets the rest here.

mod board;
mod game;
mod rules;
mod sizes;
mod start;
mod theory;
mod words;

pub use game::{CutForm, HeapGame, HeapRule};
pub use rules::Heaps;
pub use sizes::{heap_to_cut, pile_to_cut, positions_below, total, write_sizes};
pub use start::deal_rows;
