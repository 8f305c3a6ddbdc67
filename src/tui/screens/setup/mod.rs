//! Setting up a game: its start, who moves first, and the opponent.

mod form;
mod screen;

pub use screen::SetupScreen;
