//! Small entries of a learner's progress, in the shape that they are stored in.

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::drill::Drill;
use crate::play::GameResult;

/// How far a learner is in a lesson.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonProgress {
    /// How many steps are done.
    pub done: usize,
    /// The steps, counted from 1, whose first position was missed and so no longer counts.
    pub missed: BTreeSet<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExamRecord {
    pub taken: u32,
    pub passed: u32,
    /// The most games won in one.
    pub best: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub won: u32,
    pub won_with_help: u32,
    pub lost: u32,
}

impl Tally {
    pub(super) fn add(&mut self, finish: GameResult) {
        let count = match finish {
            GameResult::Won => &mut self.won,
            GameResult::WonWithHelp => &mut self.won_with_help,
            GameResult::Lost => &mut self.lost,
        };
        *count = count.saturating_add(1);
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missed {
    pub(super) drill: Drill,
    pub(super) position: String,
    /// It returns once this many questions have been answered in all.
    pub(super) due: u64,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) in_a_game: bool,
}
