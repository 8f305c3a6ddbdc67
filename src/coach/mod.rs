//! Lessons, drills, and what to practise next.

mod drill;
mod exercise;
mod lesson;
mod marking;
mod progress;
mod sitting;
mod task;
#[cfg(test)]
mod tests;
mod trainer;

pub use drill::{Drill, Question};
pub use exercise::{Exercise, Stage};
pub use lesson::{Aid, lessons};
pub use marking::Fault;
#[cfg(test)]
pub use progress::Answer;
pub use progress::{Advice, Event, Progress, Skill};
pub use sitting::Sitting;
pub use task::Task;
pub use trainer::Trainer;
