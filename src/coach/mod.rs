//! Everything that teaches or challenges the player: lessons, drills, the exam, the ladder, the
//! daily puzzle and the rush.
//!
//! A [`Sitting`] poses one [`Exercise`] after another and turns the answers into [`Event`]s. The
//! events update the player's [`Progress`], from which the [`Advice`] on what to do next is worked
//! out. This module draws nothing on the screen and saves nothing.

mod advice;
mod asked;
mod daily;
mod drill;
mod earned;
mod entries;
mod event;
mod exercise;
mod ladder;
mod lead;
mod lesson;
mod marking;
mod numbers;
mod pattern;
mod plan;
mod progress;
mod sitting;
mod skill;
mod starts;
mod summary;
mod task;
#[cfg(test)]
pub mod tests;
mod theme;
mod trainer;

pub use advice::Advice;
pub use daily::{Days, Visit, daily_game};
pub use drill::{Drill, Question};
pub use event::Event;
pub use exercise::{Exercise, ExerciseStage, Slip};
pub use ladder::{Climb, MOST_STARS, ladder, level_of, level_title, stars_for};
pub use lead::Lead;
pub use lesson::{Aid, LESSONS_BEFORE_THE_EXAM, LessonStep, lessons};
pub use marking::{Fault, cell_name};
pub use numbers::NumberTask;
pub use plan::Plan;
pub use progress::Progress;
pub use sitting::{
    Course, EXAM_GAMES, Exam, ExamReport, LIVES, Next, Practice, Rush, RushReport, Sitting,
};
#[cfg(test)]
pub use skill::Answer;
pub use skill::{LEVELS, Skill};
pub use task::{AnswerKind, Task};
pub use theme::Theme;
pub use trainer::Trainer;
