//! The changes that can be made to a learner's progress.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::daily::Visit;
use super::drill::Drill;
use super::entries::{LessonProgress, Missed};
use super::skill::Answer;
use crate::play::Score;
use crate::position::Position;

/// Something to add to the record. Storing these rather than totals lets two running copies
/// both count.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// With the lesson's name.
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
        /// The miss that the question made up for.
        settles: Option<Missed>,
        /// Only a question at the learner's own level says whether that is right.
        moves_the_level: bool,
    },
    Scored(Score),
    /// By its identity: a game had help that another copy of it would not know of.
    Helped(String),
    /// A daily game that counts was opened.
    DailyBegun {
        visit: Visit,
        game: usize,
        at: Timestamp,
    },
    /// A rush has reached this score.
    Rushed(u32),
}
