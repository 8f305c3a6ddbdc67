//! The daily puzzle: a date's three games, and how a player has done day by day.

mod days;
mod puzzle;
mod streak;

pub use days::{DailyProgress, DailyVisit};
pub use puzzle::daily_game;
