//! How the computer chooses its move.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::{Dice, Move, Position, pick};
use crate::solver::{Strategy, least};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Perfect,
    Hard,
    Medium,
    Easy,
    Human,
}

impl Opponent {
    pub const ALL: [Self; 5] = [Self::Perfect, Self::Hard, Self::Medium, Self::Easy, Self::Human];

    pub fn name(self) -> &'static str {
        ["perfect", "hard", "medium", "easy", "human"][self as usize]
    }

    /// Within how many of its own moves from the end it plays perfectly, if not always.
    fn horizon(self) -> Option<u128> {
        match self {
            Self::Easy => Some(2),
            Self::Medium => Some(4),
            Self::Hard => Some(6),
            Self::Perfect | Self::Human => None,
        }
    }

    pub fn about(self) -> String {
        match self.horizon() {
            Some(moves) => format!("perfect only in its last {moves} moves"),
            None if self == Self::Human => "two players at one keyboard".into(),
            None => "never misses a win".into(),
        }
    }

    /// `None` only when there is no move.
    pub(super) fn choose(
        self,
        position: &Position,
        strategy: &Strategy,
        dice: &mut Dice,
    ) -> Option<Move> {
        let wins = strategy.quickest_wins(position);
        // Where the length of the game is unknown, only a win on the spot counts as near.
        let on_the_spot = || wins.first().is_some_and(|&win| position.after(win).is_over());
        let near = |horizon| {
            strategy.moves_left(position).map_or_else(on_the_spot, |left| left <= 2 * horizon)
        };
        let choices = if !self.horizon().is_none_or(near) {
            position.sample_moves(32, dice)
        } else if wins.is_empty() {
            toughest(position, strategy, dice)
        } else {
            wins
        };
        pick(&choices, dice).copied()
    }
}

/// In a lost position: the moves that leave the fewest winning replies, and of those the slowest.
fn toughest(position: &Position, strategy: &Strategy, dice: &mut Dice) -> Vec<Move> {
    least(position.sample_moves(strategy.moves_to_try(position), dice), |each| {
        let next = position.after(each);
        // A last move in misère play leaves no winning reply, only because it has lost already.
        let replies = if next.is_over() { u128::MAX } else { strategy.wins(&next, 0).count };
        (replies, Reverse((strategy.moves_left(&next), next.size())))
    })
}
