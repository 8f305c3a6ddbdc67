//! The course. Its steps are data in `assets/lessons.toml`, and their words are in the catalogue.

use std::sync::LazyLock;

use serde::Deserialize;

use super::exercise::Exercise;
use super::task::Task;
use crate::position::{Position, Solver};
use crate::theory::Work;
use crate::words::Message;

/// Something that the board shows to help with a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    /// The losing positions, as hint mode marks them.
    Losers,
    /// Stones in ones, twos, fours and eights.
    Groups,
    /// Each heap's value in binary, without the nim-sum.
    Binary,
    /// The Grundy values of smaller heaps.
    Values,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(skip)]
    pub say: Message,
    #[serde(deserialize_with = "crate::position::from_text")]
    pub position: Position,
    pub task: Task,
    pub aid: Option<Aid>,
    /// Said once the task is done, in place of the solver's own reason.
    #[serde(skip)]
    pub then: Message,
    /// What the text asserts, for the test that checks it with the solver.
    #[cfg_attr(not(test), expect(dead_code))]
    pub claims: Vec<String>,
}

impl Step {
    pub fn exercise(&self, seed: u64) -> Exercise {
        let strategy = Solver::default().solve(&self.position, &mut Work::budgeted());
        let strategy = strategy.expect("a test solves every lesson");
        let mut exercise = Exercise::new(self.task, self.position.clone(), strategy, seed);
        exercise.reasons = false;
        exercise
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Stored in users' progress, so it never changes.
    pub name: String,
    #[serde(skip)]
    pub title: Message,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

impl Lesson {
    fn with_words(mut self) -> Self {
        let name = &self.name;
        self.title = Message::named(format!("lesson-{name}"));
        for (step, number) in self.steps.iter_mut().zip(1..) {
            step.say = Message::named(format!("lesson-{name}-{number}-say"));
            step.then = Message::named(format!("lesson-{name}-{number}-then"));
        }
        self
    }
}

pub fn lessons() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let file: File = toml::from_str(include_str!("../../assets/lessons.toml"))
            .expect("a test reads the lessons");
        file.lesson.into_iter().map(Lesson::with_words).collect()
    });
    &LESSONS
}
