//! What a game must provide, the words of the notation, and the shapes of board.
//!
//! Nothing here names a game or knows who wins. A game is a type that implements [`Rules`],
//! [`Listing`], [`Deal`], [`Board`] and [`Wording`], and `theory::Solvable` above them.

mod board;
mod cell;
mod chance;
mod code;
mod condition;
mod conditional;
mod deal;
mod ending;
mod errors;
mod field;
mod game;
mod listing;
mod motion;
mod notation;
mod numbers;
mod shape;
mod spans;
mod wording;

pub use board::{Board, Edit, Place, step_through_pile};
pub use cell::Cell;
pub use chance::{Dice, dice, pick};
pub use code::Code;
pub use condition::{Condition, Overflow};
pub use conditional::ConditionalTakes;
pub use deal::{Deal, Level, one_pile_to_mark, two_piles_to_mark};
pub use ending::Ending;
pub use errors::{IllegalMove, ParseError};
pub(crate) use errors::{require_legal, require_readable};
pub use field::{Field, Figure};
pub use game::{Rules, index_of};
pub use listing::Listing;
pub use motion::Motion;
pub use notation::{
    Fields, MAX_ENTRIES, MAX_NUMBER, OptionKind, Token, Tokens, is_numeric, read_number,
};
pub use numbers::Numbers;
pub use shape::{Cut, Grid, Labels, PileKind, Piles, Shape, Track};
pub use spans::Spans;
pub use wording::{Term, Wording, members_in_words, piles_in_words};
