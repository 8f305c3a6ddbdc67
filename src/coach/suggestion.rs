//! Chooses what the home screen suggests first, when there is no unfinished game to resume.

use jiff::civil::Date;

use super::advice::Advice;
use super::progress::Progress;

/// The first entry of the home screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Suggestion {
    Daily,
    /// The ladder level with this index.
    Level(usize),
    Advice(Advice),
}

impl Progress {
    /// Chooses the first entry of the home screen. `today` is a closure that is called only if the
    /// date is needed, because looking up the time zone slows down the program's start.
    pub fn suggestion(&self, today: impl FnOnce() -> Date) -> Suggestion {
        let has_won = self.results.values().any(|tally| tally.won > 0 || tally.won_with_help > 0);
        let is_learning = self.lessons_done().next().is_some();
        // The daily puzzle's opponent plays perfectly, so it is not suggested to a newcomer.
        let is_ready = has_won || is_learning || !self.daily.is_untried();
        if is_ready && !self.daily.is_done(today()) {
            return Suggestion::Daily;
        }
        match (self.current_lesson(), self.current_level()) {
            (Some(lesson), _) => Suggestion::Advice(Advice::Lesson(lesson)),
            (None, Some(level)) => Suggestion::Level(level),
            (None, None) => Suggestion::Advice(self.advice()),
        }
    }
}
