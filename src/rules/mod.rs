//! What a game must provide, the words of the notation, and the shapes of board.
//!
//! Nothing here names a game or knows who wins. A game is a type that implements [`Rules`],
//! [`Listing`], [`Deal`], [`Board`] and [`Wording`], and `theory::Solvable` above them.

mod board;
mod cell;
mod chessboard;
mod condition;
mod conditional;
mod deal;
mod ending;
mod errors;
mod game;
mod listing;
mod motion;
mod move_args;
mod notation;
mod octal_code;
mod random;
mod range_set;
mod shape;
mod wording;

pub use board::{Board, Edit, Place, step_through_pile};
pub use cell::Cell;
pub use chessboard::{ChessPiece, Chessboard};
pub use condition::{Condition, Overflow};
pub use conditional::ConditionalTakes;
pub use deal::{Deal, Difficulty, one_pile_to_mark, two_piles_to_mark};
pub use ending::Ending;
pub use errors::{IllegalMove, ParseError};
pub(crate) use errors::{require_legal, require_readable};
pub use game::{Rules, index_of};
pub use listing::Listing;
pub use motion::Motion;
pub use move_args::MoveArgs;
pub use notation::{
    GameArgs, MAX_ENTRIES, MAX_NUMBER, OptionKind, Token, Tokens, is_numeric, read_number,
};
pub use octal_code::OctalCode;
pub use random::{Rng, pick, seeded_rng};
pub use range_set::RangeSet;
pub use shape::{Cut, Grid, Labels, NumberLineShape, PileKind, Piles, Shape};
pub use wording::{Term, Wording, members_in_words, piles_in_words};
