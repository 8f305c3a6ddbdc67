//! What the home screen leads with, when no game is waiting to be finished.

use jiff::civil::Date;

use super::advice::Advice;
use super::progress::Progress;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lead {
    Daily,
    /// By its index.
    Level(usize),
    Advice(Advice),
}

impl Progress {
    /// Finding the time zone slows the start, so `today` is asked only if it matters.
    pub fn lead(&self, today: impl FnOnce() -> Date) -> Lead {
        let has_won = self.results.values().any(|tally| tally.won > 0 || tally.won_with_help > 0);
        let is_learning = self.lessons_done().next().is_some();
        // The puzzle's computer makes no mistake, which is no way to meet the game.
        let is_ready = has_won || is_learning || !self.daily.is_untried();
        if is_ready && !self.daily.is_done(today()) {
            return Lead::Daily;
        }
        match (self.lesson_at_hand(), self.level_at_hand()) {
            (Some(lesson), _) => Lead::Advice(Advice::Lesson(lesson)),
            (None, Some(level)) => Lead::Level(level),
            (None, None) => Lead::Advice(self.advice()),
        }
    }
}
