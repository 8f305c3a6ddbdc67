//! Lessons, drills, and what to practise next.

mod drill;
mod exercise;
mod lesson;
mod progress;
#[cfg(test)]
mod tests;
mod trainer;

pub use drill::{Drill, Question};
pub use exercise::{Exercise, Stage, Task};
pub use lesson::{Aid, Step, lessons};
pub use progress::{Advice, Event, Progress, Skill};
pub use trainer::Trainer;
