//! One exercise after another: the steps of a lesson, drills, or the games of the exam.

mod course;
mod exam;
mod practice;

pub use course::Course;
pub use exam::{EXAM_GAMES, Exam, Report};
pub use practice::Practice;

use super::exercise::Exercise;
use super::lesson::LESSONS_BEFORE_THE_EXAM;
use super::progress::{Event, Progress};

/// Where the exercises come from, and how far the learner has got with them. It says what is to be
/// noted in their progress, and leaves the noting to the caller.
pub enum Sitting {
    Course(Course),
    Practice(Box<Practice>),
    Exam(Exam),
}

/// What follows an exercise.
pub enum Next {
    Exercise,
    Report(Report),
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
        }
    }

    /// Call after every answer.
    pub fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        match self {
            Self::Course(course) => course.score(exercise),
            Self::Practice(practice) => practice.score(exercise),
            Self::Exam(exam) => exam.score(exercise),
        }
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
        };
        if has_more { Next::Exercise } else { Next::Nothing }
    }
}
