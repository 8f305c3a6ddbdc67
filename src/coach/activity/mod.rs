//! Sequences of exercises: the steps of a lesson, drills, the games of the exam, or a rush.

mod exam;
mod lesson;
mod practice;
mod rush;

pub use exam::{EXAM_GAMES, Exam, ExamReport};
pub use lesson::LessonRun;
pub use practice::Practice;
pub use rush::{LIVES, Rush, RushReport};

use super::event::Event;
use super::exercise::Exercise;
use super::lesson::LESSONS_BEFORE_THE_EXAM;
use super::progress::Progress;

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
    /// There are no more lessons, or no more questions in the list.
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

    /// Whether the current lesson is the last one before the exam.
    pub fn leads_to_the_exam(&self) -> bool {
        matches!(self, Self::Lesson(lesson) if lesson.index() + 1 == LESSONS_BEFORE_THE_EXAM)
    }

    /// Moves on from the current exercise, and returns what comes next.
    pub fn advance(&mut self, progress: &Progress) -> AfterExercise {
        let leads_to_the_exam = self.leads_to_the_exam();
        let has_more = match self {
            Self::Lesson(lesson) if !lesson.is_done() => true,
            Self::Lesson(_) if leads_to_the_exam => {
                *self = Self::Exam(Exam::default());
                true
            }
            Self::Lesson(lesson) => lesson.go_to_next_lesson(progress),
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
