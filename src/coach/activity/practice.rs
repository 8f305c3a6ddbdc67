//! Drill practice, with endless questions from a [`Trainer`] or with a fixed list of them.

use std::collections::{BTreeMap, VecDeque};

use crate::coach::drill::{Drill, Question};
use crate::coach::event::Event;
use crate::coach::exercise::{Exercise, Penalty};
use crate::coach::lesson::lesson_for;
use crate::coach::progress::Progress;
use crate::coach::records::Missed;
use crate::coach::skill::Answer;
use crate::coach::trainer::Trainer;

/// A lesson is recommended after this many misses in a row on positions that it covers.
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
    /// The drill of the current question and the earlier miss that it reviews, if any. This is
    /// `None` once the question has been scored.
    unscored: Option<(Drill, Option<Missed>)>,
    /// For each lesson's index, the number of misses in a row on positions that the lesson covers.
    miss_streaks: BTreeMap<usize, u32>,
    /// The index of the lesson to recommend, if the current question was one miss too many.
    pub lesson_to_take: Option<usize>,
}

impl From<Trainer> for Box<Practice> {
    fn from(trainer: Trainer) -> Self {
        Practice::of(Source::Trainer(trainer.into()))
    }
}

impl Practice {
    fn of(source: Source) -> Box<Self> {
        let (unscored, miss_streaks, lesson_to_take) = Default::default();
        Self { source, right: 0, answered: 0, unscored, miss_streaks, lesson_to_take }.into()
    }

    /// Practice on a fixed list of questions, which must not be empty.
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

    /// Scores the current question, once only: as wrong at the first tip or miss, or as right when
    /// it is solved without either.
    pub(super) fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        let is_right = exercise.penalty == Penalty::None;
        if is_right && !exercise.is_over() {
            return None;
        }
        let (drill, settles) = self.unscored.take()?;
        (self.right, self.answered) = (self.right + u32::from(is_right), self.answered + 1);
        if let Some(lesson) = lesson_for(exercise.start()) {
            let misses = self.miss_streaks.entry(lesson).or_default();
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

    /// Moves on from the current question, and returns whether there is another.
    pub(super) fn advance(&mut self) -> bool {
        match (&mut self.source, self.unscored.take()) {
            (Source::List(questions), _) => return !questions.is_empty(),
            (Source::Trainer(trainer), Some((_, Some(skipped)))) => trainer.skip(skipped),
            (Source::Trainer(_), _) => {}
        }
        true
    }
}
