//! A lesson's steps, drills, or the exam's games, on the board.

mod actions;
mod answering;
mod commentary;
mod picture;
mod screen;
mod state;

pub use state::ExerciseScreen;
