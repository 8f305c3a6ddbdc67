//! How far a player is along the path, and where to go on.
//!
//! Nothing is stored about the path itself. A stop is passed when its level is won or its lesson
//! done, however that was opened.

use super::ladder::{STARS_WITHOUT_HELP, ladder, levels};
use super::path::{Stop, path};
use super::progress::Progress;
use crate::i18n::{Message, msg};
use crate::play::GameResult;

impl Progress {
    /// Whether both games of the match are won without help, which stands for the whole core. So
    /// does a pass in the exam, which asks for the same and more.
    pub fn has_won_the_match(&self) -> bool {
        let is_won = |level| self.ladder.stars(level) >= STARS_WITHOUT_HELP;
        self.has_passed_exam() || (ladder().len()..levels().len()).all(is_won)
    }

    pub fn has_passed(&self, stop: Stop) -> bool {
        match stop {
            _ if stop.chapter().core && self.has_won_the_match() => true,
            Stop::Level(level) if stop.is_match() => self.ladder.stars(level) >= STARS_WITHOUT_HELP,
            Stop::Level(level) => self.ladder.stars(level) > 0,
            Stop::Lesson(lesson) => self.has_done_or_been_examined_on(lesson),
            Stop::Exam => self.has_passed_exam(),
        }
    }

    /// The first stop that is not passed.
    pub fn next_stop(&self) -> Option<Stop> {
        path().find(|&stop| !self.has_passed(stop))
    }

    /// Where to go on from a stop that was just passed. A level that was left for its lesson comes
    /// first, and stops that were skipped come last.
    pub fn stop_after(&self, stop: Stop) -> Option<Stop> {
        let was_left = |&other: &Stop| match (other, stop) {
            (Stop::Level(level), Stop::Lesson(lesson)) => {
                self.ladder.lesson_to_take(level) == Some(lesson)
            }
            _ => other.is_match() && stop.is_match(),
        };
        let mut in_turn = path().filter(was_left).chain(path().skip(stop.number())).chain(path());
        in_turn.find(|&other| !self.has_passed(other))
    }

    /// Where to go on from a game of this level: to the same again until it is passed, or after two
    /// losses to its lesson, if that is new.
    pub fn stop_after_game(&self, level: usize, result: Option<GameResult>) -> Option<Stop> {
        let stop = Stop::Level(level);
        if result != Some(GameResult::Lost) && self.has_passed(stop) {
            return self.stop_after(stop);
        }
        let lesson = self.ladder.lesson_to_take(level).map(Stop::Lesson);
        Some(lesson.filter(|&lesson| !self.has_passed(lesson)).unwrap_or(stop))
    }

    /// The lines of the card that winning the match earns.
    pub fn match_card(&self) -> [Message; 3] {
        [
            msg!("path-card-title", stars = self.ladder.all_stars()),
            msg!("path-card-nim"),
            msg!("path-card-line"),
        ]
    }
}
