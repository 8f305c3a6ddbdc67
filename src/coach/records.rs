//! The small records that make up a learner's progress. Their field names are the keys of the
//! progress file.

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
    /// The steps, counted from 1, that the learner has got wrong. Such a step is posed on a random
    /// position instead of its original one, whose answer they have seen.
    pub missed: BTreeSet<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExamRecord {
    pub taken: u32,
    pub passed: u32,
    /// The most games won in a single exam.
    pub best: u32,
}

/// The results of the games against one opponent.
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

/// A position that the learner got wrong, which is due to be practised again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missed {
    pub(super) drill: Drill,
    pub(super) position: String,
    /// The question is due once the learner's total of drill answers has reached this number.
    pub(super) due: u64,
    /// Whether the mistake was made in a game rather than in a drill.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) in_a_game: bool,
}
