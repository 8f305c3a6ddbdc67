//! Not a game, but what several share: any number of heaps, and moves that cut one of them by a
//! [`Recurrence`](crate::theory::Recurrence). Such a game is a [`HeapRule`] and a [`HeapGame`], and
//! gets the rest here. Any game that is a list of sizes can use the functions in `sizes`.

mod board;
mod cuts;
mod exceptions;
mod fewest;
mod game;
mod lone;
mod mix;
mod range;
mod reasons;
mod rules;
mod sizes;
mod start;
mod table;
mod theory;
mod values;
mod words;

pub use fewest::unordered_choices;
pub use game::{CutForm, HeapGame, HeapRule};
pub use mix::{HowMany, Mix};
pub use rules::Heaps;
pub use sizes::{heap_to_cut, pile_to_cut, positions_below, total, write_sizes};
pub use start::deal_rows;
