//! Everything that teaches or challenges the player: the path with its levels and lessons, drills,
//! the daily puzzle and the rush.
//!
//! An [`Activity`] poses one [`Exercise`] after another and turns the answers into [`Event`]s. The
//! events update the player's [`Progress`], from which the next [`Stop`] is worked out. This module
//! draws nothing on the screen and saves nothing.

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
mod next_stop;
mod number_task;
mod path;
mod pattern;
mod plan;
mod progress;
mod records;
mod skill;
mod start_generator;
mod summary;
mod task;
#[cfg(test)]
pub mod tests;
mod theme;
mod trainer;
mod visual_aid;

pub use activity::{
    Activity, AfterExercise, Exam, ExamReport, LIVES, LessonRun, Practice, Rush, RushReport,
};
pub use advice::Advice;
pub use daily::{DailyProgress, DailyVisit, daily_game};
pub use drill::{Drill, Question};
pub use event::Event;
#[cfg(test)]
pub use exercise::Penalty;
pub use exercise::{Exercise, ExerciseStage, Trial, WrongMove};
pub use ladder::{LadderProgress, MAX_STARS, ladder, level_of, levels, stars_for};
#[cfg(test)]
pub use lesson::LessonStep;
pub use lesson::lessons;
pub use marking::{WrongCell, cell_name};
pub use number_task::NumberTask;
pub use path::{Chapter, EXAM_GAMES, Stop, chapters, path};
pub use plan::Plan;
pub use progress::Progress;
#[cfg(test)]
pub use skill::Answer;
pub use skill::LEVELS;
pub use task::{AnswerKind, Task};
pub use theme::Theme;
pub use trainer::Trainer;
pub use visual_aid::VisualAid;
