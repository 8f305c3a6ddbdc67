//! Drills under way: without end from a trainer, or from someone's own list.

use std::collections::{BTreeMap, VecDeque};

use crate::coach::drill::{Drill, Question};
use crate::coach::entries::Missed;
use crate::coach::event::Event;
use crate::coach::exercise::{Exercise, Slip};
use crate::coach::lesson::lesson_for;
use crate::coach::progress::Progress;
use crate::coach::skill::Answer;
use crate::coach::trainer::Trainer;

/// So many misses running on one lesson's idea lead to that lesson.
const MISSES_FOR_THE_LESSON: u32 = 2;

enum Source {
    Trainer(Box<Trainer>),
    /// Never empty when a question is to be posed.
    List(VecDeque<Question>),
}

pub struct Practice {
    source: Source,
    pub right: u32,
    pub answered: u32,
    /// The drill whose answer is still to come, and the miss that it makes up for.
    unscored: Option<(Drill, Option<Missed>)>,
    /// By the lesson's index.
    misses_running: BTreeMap<usize, u32>,
    /// The lesson that the question at hand has led to.
    pub lesson_to_take: Option<usize>,
}

impl From<Trainer> for Box<Practice> {
    fn from(trainer: Trainer) -> Self {
        Practice::of(Source::Trainer(trainer.into()))
    }
}

impl Practice {
    fn of(source: Source) -> Box<Self> {
        let (unscored, misses_running, lesson_to_take) = Default::default();
        Self { source, right: 0, answered: 0, unscored, misses_running, lesson_to_take }.into()
    }

    /// Takes one question or more.
    pub fn of_list(questions: Vec<Question>) -> Box<Self> {
        Self::of(Source::List(questions.into()))
    }

    pub(super) fn pose(&mut self, seed: u64, progress: &Progress) -> Exercise {
        let (question, settles) = match &mut self.source {
            Source::Trainer(trainer) => trainer.next(progress),
            Source::List(questions) => (questions.pop_front().expect("one is left"), None),
        };
        (self.unscored, self.lesson_to_take) = (Some((question.drill, settles)), None);
        question.exercise(seed)
    }

    /// A drill counts once, at its first slip or when it is over.
    pub(super) fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        let is_right = exercise.slip == Slip::None;
        if is_right && !exercise.is_over() {
            return None;
        }
        let (drill, settles) = self.unscored.take()?;
        (self.right, self.answered) = (self.right + u32::from(is_right), self.answered + 1);
        if let Some(lesson) = lesson_for(exercise.start()) {
            let misses = self.misses_running.entry(lesson).or_default();
            *misses = if is_right { 0 } else { *misses + 1 };
            self.lesson_to_take = (*misses >= MISSES_FOR_THE_LESSON).then_some(lesson);
        }
        Some(Event::Answered {
            drill,
            position: exercise.start().clone(),
            answer: if is_right { Answer::Right } else { Answer::Wrong },
            settles,
            moves_the_level: matches!(&self.source, Source::Trainer(it) if !it.has_fixed_level()),
        })
    }

    /// Says whether there is another question.
    pub(super) fn advance(&mut self) -> bool {
        match (&mut self.source, self.unscored.take()) {
            (Source::List(questions), _) => return !questions.is_empty(),
            (Source::Trainer(trainer), Some((_, Some(skipped)))) => trainer.skip(skipped),
            (Source::Trainer(_), _) => {}
        }
        true
    }
}
