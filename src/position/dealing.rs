//! A random position of each kind.

use rand::RngExt;

use super::kind::PositionKind;
use super::state::Position;
use crate::games::{AnyGame, GameKind};
use crate::rules::{Difficulty, Ending, Rng, pick};

/// Sums are dealt from the games that the first release had, so that a seed keeps its sum.
const GAMES_IN_DEALT_SUMS: usize = 10;
/// From this level on a sum has three parts, and below it two.
const LEVEL_OF_THREE_PARTS: Difficulty = 7;
/// A part gains a level for this many of the sum's.
const LEVELS_PER_PART_LEVEL: Difficulty = 3;

impl PositionKind {
    /// A random start, won or lost.
    pub fn deal(self, level: Difficulty, ending: Ending, rng: &mut Rng) -> Position {
        match self {
            Self::Game(game) => Position::of(game.deal(level, rng), ending),
            Self::Sum => Position { parts: deal_sum(level, rng), ending },
        }
    }
}

fn deal_sum(level: Difficulty, rng: &mut Rng) -> Vec<AnyGame> {
    let count = if level >= LEVEL_OF_THREE_PARTS { 3 } else { 2 };
    let mut parts: Vec<AnyGame> = Vec::new();
    while parts.len() < count {
        let game = pick(&GameKind::ALL[..GAMES_IN_DEALT_SUMS], rng);
        if let Some(game) = game.filter(|&&game| parts.iter().all(|part| part.kind() != game)) {
            let level = rng.random_range(1..=level.div_ceil(LEVELS_PER_PART_LEVEL));
            parts.push(game.deal(level, rng));
        }
    }
    parts
}
