//! The one thing that Enter does when a game is over.

use jiff::civil::Date;

use crate::coach::{Progress, ladder, lessons, level_of};
use crate::i18n::{Message, msg};
use crate::play::{Challenge, DAILY_GAMES, GameResult, Opponent, Player, Record, Review};

/// Levels, lessons and games are given by their indices.
#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    /// The same start, or on the ladder a fresh one.
    Again,
    Swap,
    NewDeal,
    Level(usize),
    Lesson(usize),
    Ladder,
    DailyGame(Date, usize),
    DailyResult(Date),
}

impl NextStep {
    pub fn after(record: &Record, review: &Review, progress: &Progress) -> Self {
        let has_lost = record.result == Some(GameResult::Lost);
        match (level_of(record), &record.challenge) {
            (Some(level), _) if has_lost => {
                let lesson = progress.ladder.lesson_to_take(level);
                let is_new = |&lesson: &usize| !progress.has_done(&lessons()[lesson]);
                lesson.filter(is_new).map_or(Self::Again, Self::Lesson)
            }
            (Some(level), _) if level + 1 < ladder().len() => Self::Level(level + 1),
            (Some(_), _) => Self::Ladder,
            (_, &Some(Challenge::Daily(date, _))) => match progress.daily.next_game(date) {
                Some(game) => Self::DailyGame(date, game),
                None => Self::DailyResult(date),
            },
            _ if record.opponent == Opponent::Human => Self::Swap,
            _ if !has_lost => Self::NewDeal,
            _ if review.leaders[0] == Player::Computer && record.challenge.is_none() => Self::Swap,
            _ => Self::Again,
        }
    }

    pub fn words(self, record: &Record) -> Message {
        match self {
            Self::Again => msg!("ending-try-again"),
            Self::Swap => msg!("ending-swap", player = record.player(1)),
            Self::NewDeal => msg!("ending-new-deal"),
            Self::Level(level) => {
                msg!("ending-level", number = level + 1, title = ladder()[level].title())
            }
            Self::Lesson(index) => {
                msg!("ending-lesson", number = index + 1, title = &lessons()[index].title)
            }
            Self::Ladder => msg!("ending-ladder"),
            Self::DailyGame(_, game) => {
                msg!("daily-game-number", number = game + 1, games = DAILY_GAMES)
            }
            Self::DailyResult(_) => msg!("ending-daily-result"),
        }
    }
}
