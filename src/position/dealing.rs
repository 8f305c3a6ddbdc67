//! A random position of each kind.

use rand::RngExt;

use super::kind::Kind;
use super::state::Position;
use crate::games::{GameKind, Part};
use crate::rules::{Dice, Ending, Level, pick};

/// Sums are dealt from the games that the first release had, so that a seed keeps its sum.
const GAMES_IN_DEALT_SUMS: usize = 10;
/// From this level on a sum has three parts, and below it two.
const LEVEL_OF_THREE_PARTS: Level = 7;
/// A part gains a level for this many of the sum's.
const LEVELS_PER_PART_LEVEL: Level = 3;

impl Kind {
    /// A random start, won or lost.
    pub fn deal(self, level: Level, ending: Ending, dice: &mut Dice) -> Position {
        match self {
            Self::Game(game) => Position::of(game.deal(level, dice), ending),
            Self::Sum => Position { parts: deal_sum(level, dice), ending },
        }
    }
}

fn deal_sum(level: Level, dice: &mut Dice) -> Vec<Part> {
    let count = if level >= LEVEL_OF_THREE_PARTS { 3 } else { 2 };
    let mut parts: Vec<Part> = Vec::new();
    while parts.len() < count {
        let game = pick(&GameKind::ALL[..GAMES_IN_DEALT_SUMS], dice);
        if let Some(game) = game.filter(|&&game| parts.iter().all(|part| part.kind() != game)) {
            let level = dice.random_range(1..=level.div_ceil(LEVELS_PER_PART_LEVEL));
            parts.push(game.deal(level, dice));
        }
    }
    parts
}
