//! Takes the learner through a lesson. A step is done only when it is solved without a miss; after
//! a miss it is posed again on another position.

use crate::coach::event::Event;
use crate::coach::exercise::{Exercise, ExerciseStage, Penalty};
use crate::coach::lesson::{Lesson, LessonStep, lessons};
use crate::coach::progress::Progress;
use crate::coach::records::LessonProgress;
use crate::position::Position;
use crate::rules::seeded_rng;

/// A lesson in progress.
pub struct LessonRun {
    lesson: usize,
    /// The index of the step on the board. Once it is solved, `place.done` is one more than this.
    step: usize,
    place: LessonProgress,
    /// The positions that have been posed for the current step, to avoid repeating them.
    seen: Vec<Position>,
}

impl LessonRun {
    /// Starts the lesson with this index, at the step where the learner left it.
    pub fn at(lesson: usize, progress: &Progress) -> Self {
        let place = progress.lesson_progress(&lessons()[lesson]);
        Self { lesson, step: place.done, place, seen: Vec::new() }
    }

    pub fn index(&self) -> usize {
        self.lesson
    }

    pub fn lesson(&self) -> &'static Lesson {
        &lessons()[self.lesson]
    }

    pub fn step(&self) -> &'static LessonStep {
        &self.lesson().steps[self.step]
    }

    /// The number of the current step, counted from 1.
    pub fn step_number(&self) -> usize {
        self.step + 1
    }

    pub fn is_step_done(&self) -> bool {
        self.place.done > self.step
    }

    pub fn is_done(&self) -> bool {
        self.place.done == self.lesson().steps.len()
    }

    /// Makes the previous step the next to be posed. The saved progress does not change until that
    /// step is answered.
    pub fn go_back(&mut self) {
        self.place.done = self.step.saturating_sub(1);
    }

    /// Moves on to the next lesson. Returns `false` if this is the last.
    pub(super) fn go_to_next_lesson(&mut self, progress: &Progress) -> bool {
        let has_next = self.lesson + 1 < lessons().len();
        if has_next {
            *self = Self::at(self.lesson + 1, progress);
        }
        has_next
    }

    pub(super) fn pose(&mut self, seed: u64) -> Exercise {
        if self.step != self.place.done {
            self.step = self.place.done;
            self.seen.clear();
        }
        let step = self.step();
        let (position, strategy) = if self.place.missed.contains(&self.step_number()) {
            step.draw_replacement(&self.seen, &mut seeded_rng(seed, 0))
        } else {
            step.original()
        };
        self.seen.push(position.clone());
        let mut exercise = Exercise::new(step.task, position, strategy, seed);
        exercise.before_groups = self.lesson().before_groups;
        exercise
    }

    pub(super) fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        let (name, before) = (&self.lesson().name, self.place.clone());
        if exercise.penalty == Penalty::Miss {
            self.place.missed.insert(self.step_number());
        } else if exercise.stage == ExerciseStage::Solved {
            self.place.done = self.step_number();
        }
        if self.place == before {
            None
        } else if self.is_done() {
            Some(Event::LessonDone(name.clone()))
        } else {
            Some(Event::Reached(name.clone(), self.place.clone()))
        }
    }
}
