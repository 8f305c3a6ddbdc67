//! How the computer chooses its move.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::position::{Move, Position, Strategy, least};
use crate::rules::{Dice, pick};
use crate::words::{Message, msg};

/// How many moves a weaker opponent picks from at random.
const RANDOM_CHOICES: usize = 32;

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

    pub fn label(self) -> Message {
        msg!("shared-opponent", opponent = self)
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

    pub fn about(self) -> Message {
        match self.horizon() {
            Some(moves) => msg!("play-opponent-weaker", moves),
            None if self == Self::Human => msg!("play-opponent-human"),
            None => msg!("play-opponent-perfect"),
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
            position.sample_moves(RANDOM_CHOICES, dice)
        } else if wins.is_empty() {
            toughest(position, strategy, dice)
        } else {
            wins
        };
        pick(&choices, dice).copied()
    }
}

/// The key of a variant in the catalogue.
impl From<Opponent> for Message {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Perfect => "perfect".into(),
            Opponent::Hard => "hard".into(),
            Opponent::Medium => "medium".into(),
            Opponent::Easy => "easy".into(),
            Opponent::Human => "human".into(),
        }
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
