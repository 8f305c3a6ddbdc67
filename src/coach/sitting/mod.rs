//! One exercise after another: the steps of a lesson, drills, the games of the exam, or a rush.

mod course;
mod exam;
mod practice;
mod rush;

pub use course::Course;
pub use exam::{EXAM_GAMES, Exam, ExamReport};
pub use practice::Practice;
pub use rush::{LIVES, Rush, RushReport};

use super::event::Event;
use super::exercise::Exercise;
use super::lesson::LESSONS_BEFORE_THE_EXAM;
use super::progress::Progress;

/// Where the exercises come from, and how far the learner has got with them. It says what is to be
/// noted in their progress, and leaves the noting to the caller.
pub enum Sitting {
    Course(Course),
    Practice(Box<Practice>),
    Exam(Exam),
    Rush(Box<Rush>),
}

/// What follows an exercise.
pub enum Next {
    Exercise,
    Report(ExamReport),
    RushReport(RushReport),
    /// The course or a list of questions is at its end.
    Nothing,
}

impl Sitting {
    /// The exercise that is due.
    pub fn pose(&mut self, seed: u64, progress: &Progress) -> Exercise {
        match self {
            Self::Course(course) => course.pose(seed),
            Self::Practice(practice) => practice.pose(seed, progress),
            Self::Exam(exam) => exam.pose(seed),
            Self::Rush(rush) => rush.pose(seed),
        }
    }

    /// Call after every answer.
    pub fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        match self {
            Self::Course(course) => course.score(exercise),
            Self::Practice(practice) => practice.score(exercise),
            Self::Exam(exam) => exam.score(exercise),
            Self::Rush(rush) => rush.score(exercise),
        }
    }

    /// Whether there are tips, answers and second tries.
    pub fn gives_help(&self) -> bool {
        matches!(self, Self::Course(_) | Self::Practice(_))
    }

    /// Whether the exam is what follows the lesson at hand.
    pub fn leads_to_the_exam(&self) -> bool {
        matches!(self, Self::Course(course) if course.index() + 1 == LESSONS_BEFORE_THE_EXAM)
    }

    /// Leaves the exercise.
    pub fn advance(&mut self, progress: &Progress) -> Next {
        let leads_to_the_exam = self.leads_to_the_exam();
        let has_more = match self {
            Self::Course(course) if !course.is_done() => true,
            Self::Course(_) if leads_to_the_exam => {
                *self = Self::Exam(Exam::default());
                true
            }
            Self::Course(course) => course.go_to_next_lesson(progress),
            Self::Practice(practice) => practice.advance(),
            Self::Exam(exam) => return exam.report().map_or(Next::Exercise, Next::Report),
            Self::Rush(rush) if rush.so_far.lives() == 0 => {
                return Next::RushReport(rush.so_far.clone());
            }
            Self::Rush(_) => true,
        };
        if has_more { Next::Exercise } else { Next::Nothing }
    }
}
