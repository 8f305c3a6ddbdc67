//! The board, with a game on it.

mod actions;
mod card;
mod game_over;
mod next_step;
mod result;
mod screen;
mod state;
mod take_step;
mod trail;

pub use state::PlayScreen;
