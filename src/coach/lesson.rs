//! The course. Its text and positions are data in `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Exercise, Task};
use crate::rules::Position;
use crate::solver::{Solver, Work};

/// Something that the board shows to help with a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    /// The losing positions, as hint mode marks them.
    Losers,
    /// Stones in ones, twos, fours and eights.
    Groups,
    /// Each heap's value in binary, without the nim-sum.
    Table,
    /// The Grundy values of smaller heaps.
    Values,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub say: String,
    #[serde(deserialize_with = "crate::rules::from_text")]
    pub position: Position,
    pub task: Task,
    pub aid: Option<Aid>,
    /// Said once the task is done, in place of the solver's own reason.
    pub then: String,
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
    pub title: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

pub fn lessons() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/lessons.toml")).expect("a test reads the lessons")
    });
    &FILE.lesson
}
