//! A lesson's steps, or drills without end, on the board.

mod actions;
mod commentary;
mod screen;
mod state;

pub use state::ExerciseScreen;
