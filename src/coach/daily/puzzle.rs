//! Generates a date's games from `assets/daily.toml`. They must be the same in every release.

use std::sync::LazyLock;

use jiff::civil::Date;
use serde::Deserialize;

use crate::coach::start_generator::StartGenerator;
use crate::play::{Challenge, DAILY_GAMES, Game, Opponent, Record};
use crate::rules::seeded_rng;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    line: StartGenerator,
    heaps: StartGenerator,
    /// The third game for each day of the week, starting with Monday.
    twist: [StartGenerator; 7],
}

static FILE: LazyLock<File> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/daily.toml")).expect("a test reads the puzzles")
});

/// The game with this index in the puzzle of `date`. The date also seeds the computer's play, so
/// the same moves get the same replies for everyone.
pub fn daily_game(date: Date, index: usize) -> Game {
    let twist = &FILE.twist[date.weekday().to_monday_zero_offset() as usize];
    let starts: [_; DAILY_GAMES] = [&FILE.line, &FILE.heaps, twist];
    // 2027-01-05 gives the seeds 202701051 to 202701053.
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(i64::from);
    let seed = (((year * 100 + month) * 100 + day) * 10 + index as i64 + 1) as u64;
    let (start, strategy) = starts[index].deal(&mut seeded_rng(seed, 0));
    let record = Record::new(start, Opponent::Perfect, starts[index].first, seed);
    Game::new(Record { challenge: Some(Challenge::Daily(date, index)), ..record }, strategy)
}
