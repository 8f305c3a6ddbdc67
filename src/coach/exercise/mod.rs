//! An exercise is one task on one position, from a lesson, a drill, the exam or a rush. It judges
//! the learner's answers and gives feedback.

mod help;
mod marks;
mod moves;
mod short_answers;
mod state;

pub use state::{Exercise, ExerciseStage, Penalty};
