//! Staircase Nim: move coins one stair down; from stair 1 they leave the game.

mod board;
mod rules;
mod start;
mod theory;
mod words;

pub use rules::Staircase;
