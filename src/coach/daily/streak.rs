//! The streak of consecutive days on which the puzzle was finished, and the result line to share.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::{ToSpan, ZonedDateTime};

use super::days::DailyProgress;
use crate::i18n::{Message, msg};
use crate::play::{DAILY_GAMES, GameResult};

/// How far a finished date may be ahead of today because of travel. Time zones span 26 hours, so
/// going west can turn the date back by two days.
const MAX_DAYS_AHEAD: i64 = 2;

impl DailyProgress {
    /// For each day that was finished, the length of the streak up to it.
    fn streak_lengths(&self) -> BTreeMap<Date, u32> {
        let mut lengths = BTreeMap::new();
        for (&date, day) in self.days.iter().filter(|(_, day)| day.is_done()) {
            let before = [date.yesterday().ok(), day.follows].into_iter().flatten();
            let longest = before.filter_map(|before| lengths.get(&before).copied()).max();
            lengths.insert(date, longest.unwrap_or(0) + 1);
        }
        lengths
    }

    /// The length of the current streak. It lasts until a whole day has been missed, both in the
    /// current time zone and in the one that the player last played in.
    pub fn streak(&self, now: &ZonedDateTime) -> u32 {
        let (lengths, today) = (self.streak_lengths(), now.date());
        let there = self.latest.map_or(today, |latest| latest.date_at(now.timestamp()));
        let earliest = today.min(there).saturating_sub(1.day());
        let near = lengths.range(earliest..=today.saturating_add(MAX_DAYS_AHEAD.days()));
        // If the clock was set back, the days finished after "today" still count.
        let ahead = self.latest.filter(|latest| latest.date > today);
        let ahead = ahead.and_then(|latest| lengths.range(today..=latest.date).next_back());
        near.chain(ahead).map(|(_, &run)| run).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> u32 {
        self.streak_lengths().into_values().max().unwrap_or(0)
    }

    pub fn days_done(&self) -> usize {
        self.days.values().filter(|day| day.is_done()).count()
    }

    /// A line with the results of `date` for the player to share, or `None` until all the games
    /// have a result. It names no position or move, so it does not spoil the puzzle.
    pub fn share_line(&self, date: Date) -> Option<Message> {
        let results: Vec<_> = self.results(date).into_iter().collect::<Option<_>>()?;
        let marks = Message::joined(results.iter().map(|finish| finish.mark()), " ");
        let won = results.iter().filter(|&&finish| finish != GameResult::Lost).count();
        let line = msg!("daily-share", date = date.to_string(), marks, won, games = DAILY_GAMES);
        Some(match self.streak_lengths().get(&date) {
            Some(&days) => msg!("daily-share-streak", line, days),
            None => msg!("daily-share-for-fun", line),
        })
    }
}
