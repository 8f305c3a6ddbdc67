//! One task on the board, from a lesson, a drill or the exam: it takes answers and says what it
//! thinks.

mod claims;
mod help;
mod marks;
mod moves;
mod state;

pub use state::{Exercise, ExerciseStage, Slip};
