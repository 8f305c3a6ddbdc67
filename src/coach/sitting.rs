//! One exercise after another: the steps of the course, or drills without end.

use super::drill::Drill;
use super::exercise::{Exercise, Stage};
use super::lesson::{Step, lessons};
use super::progress::{Answer, Event, Progress};
use super::trainer::Trainer;

/// Where the exercises come from, and how far the learner has got with them. It says what is to be
/// noted in their progress, and leaves the noting to the caller.
pub enum Sitting {
    /// By their indices.
    Lesson { lesson: usize, step: usize },
    Drills {
        trainer: Box<Trainer>,
        right: u32,
        answered: u32,
        /// The drill whose answer is still to come.
        unscored: Option<Drill>,
    },
}

impl Sitting {
    pub fn lesson(lesson: usize) -> Self {
        Self::Lesson { lesson, step: 0 }
    }

    pub fn drills(trainer: Box<Trainer>) -> Self {
        Self::Drills { trainer, right: 0, answered: 0, unscored: None }
    }

    /// The exercise that is due. Only drills ask for the `progress`.
    pub fn pose(&mut self, seed: u64, progress: impl FnOnce() -> Progress) -> Exercise {
        match self {
            Self::Lesson { lesson, step } => lessons()[*lesson].steps[*step].exercise(seed),
            Self::Drills { trainer, unscored, .. } => {
                let question = trainer.next(&progress());
                *unscored = Some(question.drill);
                question.exercise(seed)
            }
        }
    }

    pub fn step(&self) -> Option<&'static Step> {
        let &Self::Lesson { lesson, step } = self else { return None };
        Some(&lessons()[lesson].steps[step])
    }

    /// A lesson's step is done only by the learner, even after a look at the answer.
    pub fn is_done(&self, exercise: &Exercise) -> bool {
        exercise.stage == Stage::Solved || exercise.stage == Stage::Shown && self.step().is_none()
    }

    pub fn is_lesson_over(&self, exercise: &Exercise) -> bool {
        let is_last = matches!(*self, Self::Lesson { lesson, step } if step + 1 == lessons()[lesson].steps.len());
        is_last && self.is_done(exercise)
    }

    /// Call after every answer. A drill counts once, at its first slip or when it is done.
    pub fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        let (lesson_over, decided) =
            (self.is_lesson_over(exercise), self.is_done(exercise) || exercise.slipped);
        match self {
            Self::Lesson { lesson, .. } => {
                lesson_over.then(|| Event::LessonDone(&lessons()[*lesson].name))
            }
            Self::Drills { right, answered, unscored, .. } => {
                let drill = unscored.take_if(|_| decided)?;
                (*right, *answered) = (*right + u32::from(!exercise.slipped), *answered + 1);
                let answer = if exercise.slipped { Answer::Wrong } else { Answer::Right };
                Some(Event::Answered { drill, position: exercise.start().clone(), answer })
            }
        }
    }

    /// Leaves the exercise, and says whether there is another to pose.
    pub fn advance(&mut self, left: &Exercise) -> bool {
        match self {
            Self::Lesson { lesson, step } if *step + 1 < lessons()[*lesson].steps.len() => {
                *step += 1
            }
            Self::Lesson { lesson, step } if *lesson + 1 < lessons().len() => {
                (*lesson, *step) = (*lesson + 1, 0)
            }
            Self::Lesson { .. } => return false,
            Self::Drills { trainer, unscored: Some(_), .. } => trainer.skip(left.start()),
            Self::Drills { .. } => {}
        }
        true
    }
}
