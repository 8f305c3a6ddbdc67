//! Lessons, drills, the exam, and what to practise next.

mod advice;
mod asked;
mod drill;
mod exercise;
mod lesson;
mod marking;
mod numbers;
mod pattern;
mod plan;
mod progress;
mod sitting;
mod skill;
mod summary;
mod task;
#[cfg(test)]
pub mod tests;
mod theme;
mod trainer;

pub use advice::Advice;
pub use drill::{Drill, Question};
pub use exercise::{Exercise, Slip, Stage};
pub use lesson::{Aid, LESSONS_BEFORE_THE_EXAM, Step, lessons};
pub use marking::{Fault, cell_name};
pub use numbers::NumberTask;
pub use plan::Plan;
pub use progress::{Event, Progress};
pub use sitting::{Course, EXAM_GAMES, Exam, Next, Practice, Report, Sitting};
#[cfg(test)]
pub use skill::Answer;
pub use skill::{LEVELS, Skill};
pub use task::{Input, Task};
pub use theme::Theme;
pub use trainer::Trainer;
