//! How each day's games went at the first try.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use crate::play::{DAILY_GAMES, GameResult};

/// The first try at one game.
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
    /// The day before it in the streak, if a change of time zone skipped the ones between.
    pub follows: Option<Date>,
}

impl Day {
    pub fn is_done(&self) -> bool {
        self.games.iter().all(|game| game.finish().is_some())
    }
}

/// A date's puzzle, opened in a time zone.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    pub(super) date: Date,
    /// Seconds east of UTC.
    offset: i32,
}

impl Visit {
    pub fn new(date: Date, now: &ZonedDateTime) -> Self {
        Self { date, offset: now.offset().seconds() }
    }

    /// The date at some moment, for one who had stayed in this zone.
    pub(super) fn date_at(self, moment: Timestamp) -> Date {
        Offset::from_seconds(self.offset).unwrap_or(Offset::UTC).to_datetime(moment).date()
    }
}

/// Days are only ever added, and the streak is worked out from them, so a wrong clock can take
/// nothing away.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Days {
    pub(super) latest: Option<Visit>,
    pub(super) days: BTreeMap<Date, Day>,
    /// Games that do not count are remembered only until the program ends.
    #[serde(skip)]
    for_fun: BTreeMap<(Date, usize), GameResult>,
}

impl Days {
    pub(in crate::coach) fn begin(&mut self, visit: Visit, game: usize, at: Timestamp) {
        let is_bridged = |latest: &Visit| {
            let next = latest.date.tomorrow();
            next.is_ok_and(|next| next < visit.date && latest.date_at(at) <= next)
        };
        let follows = self.latest.replace(visit).filter(is_bridged).map(|latest| latest.date);
        let day = self.days.entry(visit.date).or_insert_with(|| Day { follows, ..Day::default() });
        if let Some(first_try @ Try::Untried) = day.games.get_mut(game) {
            *first_try = Try::Begun;
        }
    }

    /// Says whether the result counts: only the first does, of a game that was begun on its day.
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

    /// Whether a first try at this date would count. Midnight does not end a puzzle under way.
    pub fn counts(&self, date: Date, today: Date) -> bool {
        date == today || today.yesterday().ok() == Some(date) && self.days.contains_key(&date)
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

    /// How each game first ended, whether or not that counted.
    pub fn results(&self, date: Date) -> [Option<GameResult>; DAILY_GAMES] {
        std::array::from_fn(|game| {
            self.first_try(date, game).finish().or(self.for_fun.get(&(date, game)).copied())
        })
    }

    /// The first game without a result.
    pub fn next_game(&self, date: Date) -> Option<usize> {
        self.results(date).iter().position(Option::is_none)
    }
}
