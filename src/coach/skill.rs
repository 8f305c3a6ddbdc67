//! How a learner does at one drill of one game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::Difficulty;

pub const LEVELS: RangeInclusive<Difficulty> = 1..=9;
/// How many of the latest answers are kept in [`Skill::recent`].
const MAX_RECENT: usize = 20;

/// How a drill question went. It is `Right` only if solved at the first try and without help.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Right,
    Wrong,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    pub level: Difficulty,
    pub tried: u32,
    pub right: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The latest answers, oldest first: `+` for right and `-` for wrong.
    pub recent: String,
}

impl Default for Skill {
    fn default() -> Self {
        Self { level: 1, tried: 0, right: 0, streak: 0, best_streak: 0, recent: String::new() }
    }
}

impl Skill {
    /// Whether each of the latest answers was right, oldest first.
    pub fn answers(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.recent.chars().map(|mark| mark == '+')
    }

    /// The number of wrong answers among the last five.
    pub fn misses(&self) -> usize {
        self.answers().rev().take(5).filter(|right| !right).count()
    }

    /// Raises the level after every second right answer in a row, and lowers it after a wrong one.
    /// Call this after [`Self::record`].
    pub(super) fn adjust_level(&mut self) {
        let level = match self.streak {
            0 => self.level.saturating_sub(1),
            streak => self.level.saturating_add(streak.is_multiple_of(2).into()),
        };
        self.level = level.clamp(*LEVELS.start(), *LEVELS.end());
    }

    pub(super) fn record(&mut self, answer: Answer) {
        let right = answer == Answer::Right;
        self.tried = self.tried.saturating_add(1);
        self.right = self.right.saturating_add(right.into());
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        let older = self.recent.chars().count().saturating_sub(MAX_RECENT - 1);
        self.recent =
            self.recent.chars().skip(older).chain([if right { '+' } else { '-' }]).collect();
    }
}
