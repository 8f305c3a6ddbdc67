//! Takes the learner through a lesson.
//!
//! A step is done only when it is solved without a miss. After a miss it is asked on a fresh
//! position, and again until a run of lucky guesses is unlikely. A slip in a whole game costs only
//! that move: it is taken back, and the fresh question is a single move. A wrong reason leads back
//! one step, so that going through the reasons one by one is no short cut.

use rand::seq::SliceRandom;

use crate::coach::event::Event;
use crate::coach::exercise::{Exercise, ExerciseStage, Penalty};
use crate::coach::lesson::{Lesson, LessonStep, lessons};
use crate::coach::progress::Progress;
use crate::coach::records::LessonProgress;
use crate::coach::task::Task;
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::seeded_rng;

/// After a miss, right answers are asked for until guessing them all is at most this likely, or
/// there have been so many.
const MOST_LUCK: f64 = 0.05;
const LONGEST_RUN: usize = 3;

/// A lesson in progress.
pub struct LessonRun {
    lesson: usize,
    /// The index of the step on the board. Once it is solved, `place.done` is one more than this.
    step: usize,
    place: LessonProgress,
    /// The positions that have been posed for the current step, to avoid repeating them.
    seen: Vec<Position>,
    /// Whether the exercise on the board has had its effect on `place`.
    is_scored: bool,
    /// For each fresh position that has been answered rightly since the last miss, the chance that
    /// a guess would have been.
    run: Vec<f64>,
}

impl LessonRun {
    /// Starts the lesson with this index, at the step where the learner left it.
    pub fn at(lesson: usize, progress: &Progress) -> Self {
        let place = progress.lesson_progress(&lessons()[lesson]);
        Self {
            lesson,
            step: place.done,
            place,
            seen: Vec::new(),
            is_scored: false,
            run: Vec::new(),
        }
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

    /// Whether the next exercise will be from an earlier step, as after a wrong reason.
    pub fn is_going_back(&self) -> bool {
        self.place.done < self.step
    }

    fn was_missed(&self) -> bool {
        self.place.missed.contains(&self.step_number())
    }

    pub(super) fn pose(&mut self, seed: u64) -> Exercise {
        if self.step != self.place.done {
            self.step = self.place.done;
            self.run.clear();
            self.seen.clear();
        }
        let (step, mut rng) = (self.step(), seeded_rng(seed, 0));
        let (task, (position, strategy)) = match step.task {
            task if !self.was_missed() => (task, step.original()),
            Task::WinIt => (Task::FindTheMove, step.draw_replacement(&self.seen, &mut rng)),
            task => (task, step.draw_replacement(&self.seen, &mut rng)),
        };
        self.seen.push(position.clone());
        self.is_scored = false;
        let mut exercise = Exercise::new(task, position, strategy, seed);
        if task == Task::TryMoves {
            exercise.set_trials(step.tries);
        }
        exercise.reasons = step.reasons.clone();
        exercise.reasons.shuffle(&mut rng);
        exercise
    }

    pub(super) fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        let is_missed = exercise.penalty == Penalty::Miss;
        if self.is_scored || !is_missed && exercise.stage != ExerciseStage::Solved {
            return None;
        }
        self.is_scored = true;
        self.run.push(exercise.chance_of_a_guess());
        let may_be_luck =
            self.run.iter().product::<f64>() > MOST_LUCK && self.run.len() < LONGEST_RUN;
        if is_missed {
            self.run.clear();
            let steps_back = usize::from(exercise.task == Task::PickTheReason);
            self.place.done = self.step.saturating_sub(steps_back);
            self.place.missed.insert(self.place.done + 1);
        } else if self.was_missed() && may_be_luck {
            return None;
        } else {
            self.place.done = self.step_number();
        }
        let name = self.lesson().name.clone();
        Some(if self.is_done() {
            Event::LessonDone(name)
        } else {
            Event::Reached(name, self.place.clone())
        })
    }

    /// One of the step's texts, filled in for the exercise.
    pub(super) fn text(text: &Message, exercise: &Exercise) -> Message {
        LessonStep::about(text, exercise.start(), exercise.game.strategy())
    }

    /// What follows the feedback on an exercise that is over.
    pub(super) fn conclusion(&self, exercise: &Exercise) -> Option<Message> {
        match exercise.stage {
            _ if self.is_step_done() => Some(Self::text(&self.step().then, exercise)),
            ExerciseStage::Solved => Some(msg!("learn-once-more")),
            _ => exercise.explanation(),
        }
    }
}
