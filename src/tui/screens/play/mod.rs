//! The board, with a game on it.

mod actions;
mod commentary;
mod screen;
mod state;

pub use state::PlayScreen;
