//! A folder for each game, and the one list of them.
//!
//! A game's folder has its state and moves (`rules.rs`), its name and deals (`start.rs`), who wins
//! (`theory.rs`), its board (`board.rs`) and its choice of sentences (`words.rs`). The games in
//! which a move cuts one heap by a rule of its size share all but the rule, in `heaps`.
//!
//! Only the two main games are public, for the places where the product means them. Everything else
//! outside this module sees a [`AnyGame`] or a [`GameKind`], and cannot tell which game it is.

mod dawson;
mod fibonacci;
mod grid;
mod grundy;
mod kayles;
pub mod nim;
pub mod number_line;
mod octal;
mod staircase;
mod subtract;
mod wythoff;

mod heaps;
#[macro_use]
mod list;

// The order is that of menus and of stored progress, and a seed deals sums from the first ten by
// their places. So add a game at the end.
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
}

// These come after the list, since they use the macros that it defines.
mod erased;
mod kind;
mod part;
