//! What a game must provide. Nothing here names a game or knows who wins.
//!
//! There are two ways to write a game:
//!
//! - A game whose moves can be listed implements one trait, [`SmallGame`].
//! - A game that must handle huge positions counts its moves without listing them. It implements
//!   [`Rules`], [`Board`] and [`Definition`], and gives its own solution in `theory::Solvable`.
//!
//! The other files are what those traits are written in: moves, the notation, the shapes of board.

mod board;
mod cell;
mod chessboard;
mod condition;
mod conditional;
mod definition;
mod ending;
mod errors;
mod expression;
mod motion;
mod move_args;
mod move_rule;
mod moves;
mod notation;
mod octal_code;
mod random;
mod range_set;
mod rule_piles;
mod shape;
mod sizes;
mod small_game;

pub use board::{Board, Edit, Place, step_through_pile};
pub use cell::Cell;
pub use chessboard::{ChessPiece, Chessboard};
pub use condition::{Condition, Overflow};
pub use conditional::ConditionalTakes;
pub use definition::{
    Definition, Difficulty, Term, game_message, members_in_words, one_pile_to_mark,
    two_piles_to_mark,
};
pub use ending::Ending;
pub use errors::{IllegalMove, ParseError};
pub(crate) use errors::{require_legal, require_readable};
pub use expression::unclear_negation;
pub use motion::Motion;
pub use move_args::MoveArgs;
pub use move_rule::{Lister, MAX_WIDTH, MoveRule, Results, RuleFault, piles_text};
pub use moves::Rules;
pub use notation::{
    GameArgs, GameOption, MAX_ENTRIES, MAX_NUMBER, OptionKind, Rectangle, Token, Tokens,
    is_numeric, read_number, read_rectangle,
};
pub use octal_code::OctalCode;
pub use random::{Rng, pick, seeded_rng};
pub use range_set::RangeSet;
pub use rule_piles::RulePiles;
pub use shape::{Cut, Grid, Labels, NumberLineShape, PileKind, Piles, Shape};
pub use sizes::{check_pile, index_of, positions_below, positions_with_splits, total, write_sizes};
pub use small_game::SmallGame;
