//! Sequences of exercises: the steps of a lesson, drills, the games of the exam, or a rush.

mod exam;
mod lesson;
mod practice;
mod rush;

pub use exam::{Exam, ExamReport};
pub use lesson::LessonRun;
pub use practice::Practice;
pub use rush::{LIVES, Rush, RushReport};

use super::event::Event;
use super::exercise::{Exercise, ExerciseStage, Penalty};
use super::progress::Progress;
use super::task::Task;
use super::visual_aid::VisualAid;
use crate::i18n::{Message, msg};

/// A sequence of exercises, and how far the learner has got in it.
///
/// The caller gets an exercise from [`Self::pose`], calls [`Self::score`] after every answer, and
/// moves on with [`Self::advance`]. None of these changes the learner's [`Progress`]: the caller
/// applies the events that `score` returns.
pub enum Activity {
    Lesson(LessonRun),
    Practice(Box<Practice>),
    Exam(Exam),
    Rush(Box<Rush>),
}

/// What follows an exercise.
pub enum AfterExercise {
    Exercise,
    Report(ExamReport),
    RushReport(RushReport),
    /// The lesson is done, or there are no more questions in the list.
    Finished,
}

impl Activity {
    /// Creates the next exercise.
    pub fn pose(&mut self, seed: u64, progress: &Progress) -> Exercise {
        match self {
            Self::Lesson(lesson) => lesson.pose(seed),
            Self::Practice(practice) => practice.pose(seed, progress),
            Self::Exam(exam) => exam.pose(seed),
            Self::Rush(rush) => rush.pose(seed),
        }
    }

    /// Returns the change to the learner's progress that the state of `exercise` calls for, if any.
    /// Call this after every answer; an exercise is never counted twice.
    pub fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        match self {
            Self::Lesson(lesson) => lesson.score(exercise),
            Self::Practice(practice) => practice.score(exercise),
            Self::Exam(exam) => exam.score(exercise),
            Self::Rush(rush) => rush.score(exercise),
        }
    }

    /// Whether the learner may take tips, see the answer and try again.
    pub fn gives_help(&self) -> bool {
        matches!(self, Self::Lesson(_) | Self::Practice(_))
    }

    pub fn aid(&self) -> Option<VisualAid> {
        if let Self::Lesson(lesson) = self { lesson.step().aid } else { None }
    }

    /// What is said before the exercise's own question.
    pub fn introduction(&self, exercise: &Exercise) -> Option<Message> {
        match self {
            Self::Lesson(lesson) => Some(LessonRun::text(&lesson.step().say, exercise)),
            Self::Exam(exam) if exam.number == 1 && exercise.game.plies() == 0 => {
                Some(Exam::rules())
            }
            _ => None,
        }
    }

    /// What is said after the feedback, once the exercise is over and has been scored.
    pub fn conclusion(&self, exercise: &Exercise) -> Option<Message> {
        let is_solved = exercise.stage == ExerciseStage::Solved;
        match self {
            _ if !exercise.is_over() => None,
            Self::Lesson(lesson) => lesson.conclusion(exercise),
            Self::Rush(_) if is_solved => None,
            _ if is_solved && exercise.penalty != Penalty::None => {
                Some(msg!("drills-does-not-count"))
            }
            _ => exercise.explanation(),
        }
    }

    /// Whether going on means taking back the move on the board: one that was only tried, or a slip
    /// in a lesson's whole game.
    pub fn takes_back(&self, exercise: &Exercise) -> bool {
        let is_a_slip = exercise.task == Task::WinIt && exercise.can_retry();
        exercise.stage == ExerciseStage::Tried || is_a_slip && matches!(self, Self::Lesson(_))
    }

    /// Moves on from the current exercise, and returns what comes next.
    pub fn advance(&mut self) -> AfterExercise {
        let has_more = match self {
            Self::Lesson(lesson) => !lesson.is_done(),
            Self::Practice(practice) => practice.advance(),
            Self::Exam(exam) => {
                return exam.report().map_or(AfterExercise::Exercise, AfterExercise::Report);
            }
            Self::Rush(rush) if rush.report.lives() == 0 => {
                return AfterExercise::RushReport(rush.report.clone());
            }
            Self::Rush(_) => true,
        };
        if has_more { AfterExercise::Exercise } else { AfterExercise::Finished }
    }
}
