//! What a game must provide, the words of the notation, and the shapes of board.
//!
//! Nothing here names a game or knows who wins. A game is a type that implements [`Rules`],
//! [`Listing`], [`Deal`], [`Board`] and [`Wording`], and `theory::Solvable` above them.

mod board;
mod chance;
mod code;
mod deal;
mod ending;
mod errors;
mod game;
mod listing;
mod notation;
mod numbers;
mod shape;
mod spans;
mod wording;

pub use board::{Board, Motion, Place, TrackEdit, step_through_pile};
pub use chance::{Dice, dice, pick};
pub use code::Code;
pub use deal::{Deal, Level, one_pile_to_mark, two_piles_to_mark};
pub use ending::Ending;
pub use errors::{IllegalMove, ParseError};
pub(crate) use errors::{require_legal, require_readable};
pub use game::{Rules, index_of};
pub use listing::Listing;
pub use notation::{
    Fields, MAX_ENTRIES, MAX_NUMBER, OptionKind, Token, Tokens, is_numeric, read_number,
};
pub use numbers::Numbers;
pub use shape::{Cell, Cut, Grid, Labels, PileKind, Piles, Shape, Track};
pub use spans::Spans;
pub use wording::{Term, Wording, members_in_words, piles_in_words};
