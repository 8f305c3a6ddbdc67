//! Helpers that the tests of every layer share.

use jiff::ZonedDateTime;
use jiff::tz::{Offset, TimeZone};
use proptest::test_runner::{Config, RngSeed};

use crate::play::{Challenge, First, Game, GameResult, Opponent, Record, Score};
use crate::position::Position;
use crate::solver::{Solver, Strategy};
use crate::theory::Budget;

pub fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn assert_unreadable(typed: &str, cause: &str) {
    let error = typed.parse::<Position>().unwrap_err().to_string();
    assert!(error.contains(cause), "{typed}: {error}");
}

/// Makes a property test try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn solved(text: &str) -> (Position, Strategy) {
    let start = position(text);
    let strategy = Solver::default().solve(&start, &mut Budget::standard()).unwrap();
    (start, strategy)
}

pub fn game(text: &str, opponent: Opponent, first: First) -> Game {
    let (start, strategy) = solved(text);
    Game::new(Record::new(start, opponent, first, 1), strategy)
}

/// A result with no mistake to practise.
pub fn score(finish: GameResult, challenge: Option<Challenge>) -> Score {
    Score { opponent: Opponent::Perfect, finish, flawless: true, mistakes: Vec::new(), challenge }
}

/// A local time such as `2026-12-25T09:00`, so many hours east of UTC.
pub fn local_time(time: &str, hours: i8) -> ZonedDateTime {
    let zone = TimeZone::fixed(Offset::constant(hours));
    ZonedDateTime::new(zone.to_timestamp(time.parse().unwrap()).unwrap(), zone)
}
