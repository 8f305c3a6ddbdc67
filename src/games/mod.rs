//! The games, and the one list of them.
//!
//! The smallest is `chomp.rs`, a [`SmallGame`](crate::rules::SmallGame), which is the one to copy.
//! A game that handles huge positions is a folder, in which `solution.rs` says who wins. The games
//! in which a move cuts one heap share their code in `heaps`.
//!
//! The rest of the program handles an [`AnyGame`] or a [`GameKind`], and rarely needs to know which
//! game that is.

mod chomp;
mod dawson;
pub mod fibonacci;
mod grid;
mod grundy;
mod kayles;
pub mod nim;
pub mod number_line;
mod octal;
mod rule;
mod staircase;
mod subtract;
mod wythoff;

pub mod heaps;
#[macro_use]
mod list;
mod small;

// Add a new game at the end. The order is that of the menus, and a seeded sum picks its parts from
// the first ten by their places.
list_games! {
    Nim: nim::Nim,
    NumberLine: number_line::NumberLine,
    Subtract: subtract::Subtract,
    Kayles: kayles::Kayles,
    Dawson: dawson::Dawson,
    Octal: octal::Octal,
    Grundy: grundy::Grundy,
    Wythoff: wythoff::Wythoff,
    Fibonacci: fibonacci::Fibonacci,
    Staircase: staircase::Staircase,
    Grid: grid::GridGame,
    Chomp: small::Small<chomp::Chomp>,
    Rule: rule::RulePiles,
}

// These come after the list, since they use the macros that it defines.
mod any_game;
mod any_solution;
