//! The board, with a game on it.

mod actions;
mod drawing;
mod state;

pub use state::PlayScreen;
