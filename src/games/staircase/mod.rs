//! Staircase Nim: move coins one stair down. From stair 1 they leave the game.

mod rules;
mod solution;

pub use rules::Staircase;
