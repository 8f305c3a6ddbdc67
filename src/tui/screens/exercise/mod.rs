//! A lesson's steps, drills, the exam's games or a rush, on the board.

mod actions;
mod answering;
mod card;
mod picture;
mod screen;
mod state;

pub use state::ExerciseScreen;
