//! Lessons, drills, and what to practise next.

mod drill;
mod exercise;
mod lesson;
mod marking;
mod progress;
mod task;
#[cfg(test)]
mod tests;
mod trainer;

pub use drill::{Drill, Question};
pub use exercise::{Exercise, Stage};
pub use lesson::{Aid, Step, lessons};
pub use marking::Fault;
pub use progress::{Advice, Answer, Event, Progress, Skill};
pub use task::Task;
pub use trainer::Trainer;
