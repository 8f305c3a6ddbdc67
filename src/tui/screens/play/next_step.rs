//! The one thing that Enter does when a game is over.

use jiff::civil::Date;

use crate::coach::{Progress, Stop, level_of};
use crate::i18n::{Message, msg};
use crate::play::{Challenge, DAILY_GAMES, GameResult, Opponent, Player, Record, Review};

#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    /// The same start, or on a level a fresh one.
    Again,
    Swap,
    NewDeal,
    Stop(Stop),
    MatchCard,
    /// The path is at its end.
    Home,
    DailyGame(Date, usize),
    DailyResult(Date),
}

impl NextStep {
    pub fn after(record: &Record, review: &Review, progress: &Progress) -> Self {
        let has_lost = record.result == Some(GameResult::Lost);
        match (level_of(record), &record.challenge) {
            (Some(level), _) => match progress.stop_after_game(level, record.result) {
                Some(Stop::Level(next)) if next == level => Self::Again,
                _ if !has_lost && Stop::Level(level).is_match() && progress.has_won_the_match() => {
                    Self::MatchCard
                }
                next => next.map_or(Self::Home, Self::Stop),
            },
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
            Self::Stop(stop) => stop.title(),
            Self::MatchCard => msg!("path-see-card"),
            Self::Home => msg!("path-finished"),
            Self::DailyGame(_, game) => {
                msg!("daily-game-number", number = game + 1, games = DAILY_GAMES)
            }
            Self::DailyResult(_) => msg!("ending-daily-result"),
        }
    }
}
