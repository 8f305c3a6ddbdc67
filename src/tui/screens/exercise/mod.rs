//! A lesson's steps, or drills without end, on the board.

mod actions;
mod drawing;
mod state;

pub use state::ExerciseScreen;
