//! The level or daily puzzle that a game belongs to.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// How many games a daily puzzle has.
pub const DAILY_GAMES: usize = 3;

/// Marks a game as a level or as part of a daily puzzle. It is saved with the game, so that a
/// resumed game still counts. Only `coach` knows what winning it earns.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Challenge {
    /// A level of the ladder, by its name.
    Level(String),
    /// A game of that day's puzzle, by its index.
    Daily(Date, usize),
}
