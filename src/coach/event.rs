//! The changes that can be made to a learner's progress.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::daily::DailyVisit;
use super::drill::Drill;
use super::records::{LessonProgress, Missed};
use super::skill::Answer;
use crate::play::Score;
use crate::position::Position;

/// One change to a learner's progress. The store passes on events rather than new totals, so that
/// two running copies of the program do not overwrite each other's results.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The learner finished or missed a step of the lesson with this name.
    Reached(String, LessonProgress),
    LessonDone(String),
    Examined {
        won: u32,
        passed: bool,
    },
    Answered {
        drill: Drill,
        #[serde(with = "crate::position::as_text")]
        position: Position,
        answer: Answer,
        /// The earlier miss that this question was asked to review. It is no longer due.
        settles: Option<Missed>,
        /// Whether the answer may raise or lower the learner's level. It may not if the level was
        /// fixed or the question came from a list, since the answer then says little about it.
        moves_the_level: bool,
    },
    Scored(Score),
    /// The player had help in the game with this [identity](crate::play::Record::identity). This
    /// lets the help count even if the game is finished from another copy of its file.
    Helped(String),
    /// The player opened a daily game for their first try, which is the one that counts.
    DailyBegun {
        visit: DailyVisit,
        game: usize,
        at: Timestamp,
    },
    /// A rush has reached this score.
    Rushed(u32),
}
