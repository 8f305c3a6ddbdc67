//! The board, with a game on it.

mod actions;
mod card;
mod commentary;
mod finale;
mod going_on;
mod next_step;
mod screen;
mod state;

pub use state::PlayScreen;
