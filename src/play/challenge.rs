//! What a game is played for, beyond its own result.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// How many games a daily puzzle has.
pub const DAILY_GAMES: usize = 3;

/// It travels with the game, so that one which is resumed still counts. The coach gives it meaning.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Challenge {
    /// A level of the ladder, by its name.
    Level(String),
    /// A game of that day's puzzle, by its index.
    Daily(Date, usize),
}
