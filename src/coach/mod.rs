//! Everything that teaches or challenges the player: lessons, drills, the exam, the ladder, the
//! daily puzzle and the rush.
//!
//! A [`Activity`] poses one [`Exercise`] after another and turns the answers into [`Event`]s. The
//! events update the player's [`Progress`], from which the [`Advice`] on what to do next is worked
//! out. This module draws nothing on the screen and saves nothing.

mod achievements;
mod activity;
mod advice;
mod daily;
mod drill;
mod event;
mod exercise;
mod history;
mod ladder;
mod lesson;
mod marking;
mod number_task;
mod pattern;
mod plan;
mod progress;
mod records;
mod skill;
mod start_generator;
mod suggestion;
mod summary;
mod task;
#[cfg(test)]
pub mod tests;
mod theme;
mod trainer;

pub use activity::{
    Activity, AfterExercise, EXAM_GAMES, Exam, ExamReport, LIVES, LessonRun, Practice, Rush,
    RushReport,
};
pub use advice::Advice;
pub use daily::{DailyProgress, DailyVisit, daily_game};
pub use drill::{Drill, Question};
pub use event::Event;
pub use exercise::{Exercise, ExerciseStage, Penalty};
pub use ladder::{LadderProgress, MAX_STARS, ladder, level_of, level_title, stars_for};
pub use lesson::{LESSONS_BEFORE_THE_EXAM, LessonStep, VisualAid, lessons};
pub use marking::{WrongCell, cell_name};
pub use number_task::NumberTask;
pub use plan::Plan;
pub use progress::Progress;
#[cfg(test)]
pub use skill::Answer;
pub use skill::LEVELS;
pub use suggestion::Suggestion;
pub use task::{AnswerKind, Task};
pub use theme::Theme;
pub use trainer::Trainer;
