//! The player's results in the daily puzzle. Only the first try at each game counts.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use crate::play::{DAILY_GAMES, GameResult};

/// The state of the first try at one of a day's games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Try {
    #[default]
    Untried,
    Begun,
    Won,
    WonWithHelp,
    Lost,
}

impl Try {
    fn ending_in(finish: GameResult) -> Self {
        match finish {
            GameResult::Won => Self::Won,
            GameResult::WonWithHelp => Self::WonWithHelp,
            GameResult::Lost => Self::Lost,
        }
    }

    fn finish(self) -> Option<GameResult> {
        let finishes = [GameResult::Won, GameResult::WonWithHelp, GameResult::Lost];
        finishes.into_iter().find(|&finish| self == Self::ending_in(finish))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Day {
    games: [Try; DAILY_GAMES],
    /// The date that precedes this one in the streak, if travel to another time zone made the
    /// player skip the dates in between.
    pub follows: Option<Date>,
}

impl Day {
    pub fn is_done(&self) -> bool {
        self.games.iter().all(|game| game.finish().is_some())
    }
}

/// The date of a puzzle that the player opened, and the time zone they were in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyVisit {
    pub(super) date: Date,
    /// The time zone's offset, in seconds east of UTC.
    offset: i32,
}

impl DailyVisit {
    pub fn new(date: Date, now: &ZonedDateTime) -> Self {
        Self { date, offset: now.offset().seconds() }
    }

    /// The date at `moment` in the time zone of this visit.
    pub(super) fn date_at(self, moment: Timestamp) -> Date {
        Offset::from_seconds(self.offset).unwrap_or(Offset::UTC).to_datetime(moment).date()
    }
}

/// The player's daily puzzle results, by date. Dates are only ever added, and the streak is
/// computed from them rather than stored, so a wrong clock cannot destroy a streak.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DailyProgress {
    /// The visit on which a game was last begun.
    pub(super) latest: Option<DailyVisit>,
    pub(super) days: BTreeMap<Date, Day>,
    /// The results of games that do not count, such as those of past dates. They are not saved.
    #[serde(skip)]
    for_fun: BTreeMap<(Date, usize), GameResult>,
}

impl DailyProgress {
    /// Records that the first try at the game with index `game` began at the time `at`.
    pub(in crate::coach) fn begin(&mut self, visit: DailyVisit, game: usize, at: Timestamp) {
        // A date was skipped since the latest visit, but not in that visit's time zone. The gap is
        // then due to travel, and must not break the streak.
        let is_bridged = |latest: &DailyVisit| {
            let next = latest.date.tomorrow();
            next.is_ok_and(|next| next < visit.date && latest.date_at(at) <= next)
        };
        let follows = self.latest.replace(visit).filter(is_bridged).map(|latest| latest.date);
        let day = self.days.entry(visit.date).or_insert_with(|| Day { follows, ..Day::default() });
        if let Some(first_try @ Try::Untried) = day.games.get_mut(game) {
            *first_try = Try::Begun;
        }
    }

    /// Records a result, and returns whether it counts. It counts only if it ends a first try that
    /// was recorded by [`Self::begin`].
    pub(in crate::coach) fn finish(&mut self, date: Date, game: usize, finish: GameResult) -> bool {
        match self.days.get_mut(&date).and_then(|day| day.games.get_mut(game)) {
            Some(first_try @ Try::Begun) => {
                *first_try = Try::ending_in(finish);
                true
            }
            _ => {
                self.for_fun.entry((date, game)).or_insert(finish);
                false
            }
        }
    }

    pub fn is_untried(&self) -> bool {
        self.days.is_empty()
    }

    /// Whether a first try at the puzzle of `date` would count. Today's does, and so does
    /// yesterday's if it was already begun, so that midnight does not cut a puzzle short.
    pub fn counts(&self, date: Date, today: Date) -> bool {
        date == today || today.yesterday().ok() == Some(date) && self.days.contains_key(&date)
    }

    /// Yesterday's date, if its puzzle was begun and can still be finished.
    pub fn unfinished_yesterday(&self, today: Date) -> Option<Date> {
        today.yesterday().ok().filter(|&date| self.counts(date, today) && !self.is_done(date))
    }

    fn first_try(&self, date: Date, game: usize) -> Try {
        self.days.get(&date).map(|day| day.games[game]).unwrap_or_default()
    }

    pub fn is_under_way(&self, date: Date, game: usize) -> bool {
        self.first_try(date, game) == Try::Begun
    }

    pub fn is_done(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(Day::is_done)
    }

    /// The first result of each game of `date`, whether or not it counted.
    pub fn results(&self, date: Date) -> [Option<GameResult>; DAILY_GAMES] {
        std::array::from_fn(|game| {
            self.first_try(date, game).finish().or(self.for_fun.get(&(date, game)).copied())
        })
    }

    /// The index of the first game of `date` that has no result.
    pub fn next_game(&self, date: Date) -> Option<usize> {
        self.results(date).iter().position(Option::is_none)
    }
}
