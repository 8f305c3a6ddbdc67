//! Helpers that the tests of every layer share.

use proptest::test_runner::{Config, RngSeed};

use crate::play::{First, Game, Opponent, Record};
use crate::position::{Position, Solver, Strategy};
use crate::theory::Work;

pub fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Makes a property test try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn solved(text: &str) -> (Position, Strategy) {
    let start = position(text);
    let strategy = Solver::default().solve(&start, &mut Work::budgeted()).unwrap();
    (start, strategy)
}

pub fn game(text: &str, opponent: Opponent, first: First) -> Game {
    let (start, strategy) = solved(text);
    Game::new(Record::new(start, opponent, first, 1), strategy)
}
