//! How the computer chooses its move.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};
use crate::position::{Move, Position, Strategy, least};
use crate::rules::{Rng, pick};

/// How many moves a weaker opponent picks from at random.
const RANDOM_CHOICES: usize = 32;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Tricky,
    Perfect,
    Hard,
    Medium,
    Easy,
    Human,
}

impl Opponent {
    pub const ALL: [Self; 6] =
        [Self::Tricky, Self::Perfect, Self::Hard, Self::Medium, Self::Easy, Self::Human];

    pub fn label(self) -> Message {
        msg!("shared-opponent", opponent = self)
    }

    /// Within how many of its own moves from the end it plays perfectly, if not always.
    fn horizon(self) -> Option<u128> {
        match self {
            Self::Easy => Some(2),
            Self::Medium => Some(4),
            Self::Hard => Some(6),
            Self::Tricky | Self::Perfect | Self::Human => None,
        }
    }

    pub fn about(self) -> Message {
        match self.horizon() {
            Some(moves) => msg!("play-opponent-weaker", moves),
            None if self == Self::Human => msg!("play-opponent-human"),
            None if self == Self::Tricky => msg!("play-opponent-tricky"),
            None => msg!("play-opponent-perfect"),
        }
    }

    /// `None` only when there is no move. `last` is the move before, in the position it was made
    /// in.
    pub(super) fn choose(
        self,
        position: &Position,
        last: Option<(&Position, Move)>,
        strategy: &Strategy,
        rng: &mut Rng,
    ) -> Option<Move> {
        let wins = strategy.quickest_wins(position);
        // Where the length of the game is unknown, only a win on the spot counts as near.
        let on_the_spot = || wins.first().is_some_and(|&win| position.after(win).is_over());
        let near = |horizon| {
            strategy.moves_left(position).map_or_else(on_the_spot, |left| left <= 2 * horizon)
        };
        let choices = if !self.horizon().is_none_or(near) {
            position.sample_moves(RANDOM_CHOICES, rng)
        } else if !wins.is_empty() {
            wins
        } else if self == Self::Tricky {
            trickiest(position, last.map(|(before, played)| before.amount(played)), strategy, rng)
        } else {
            toughest(position, strategy, rng)
        };
        pick(&choices, rng).copied()
    }
}

/// The key of a variant in the catalogue.
impl From<Opponent> for Message {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Tricky => "tricky".into(),
            Opponent::Perfect => "perfect".into(),
            Opponent::Hard => "hard".into(),
            Opponent::Medium => "medium".into(),
            Opponent::Easy => "easy".into(),
            Opponent::Human => "human".into(),
        }
    }
}

/// In a lost position: the moves that leave the fewest winning replies, and of those the slowest.
fn toughest(position: &Position, strategy: &Strategy, rng: &mut Rng) -> Vec<Move> {
    least(position.sample_moves(strategy.moves_to_try(position), rng), |each| {
        let next = position.after(each);
        // A last move in misère play leaves no winning reply, only because it has lost already.
        let replies = if next.is_over() { u128::MAX } else { strategy.wins(&next, 0).count };
        (replies, Reverse((strategy.moves_left(&next), next.size())))
    })
}

/// In a lost position: the moves that no habit answers. The habits are to take one, to copy, and to
/// take the `last_amount` again.
fn trickiest(
    position: &Position,
    last_amount: Option<u128>,
    strategy: &Strategy,
    rng: &mut Rng,
) -> Vec<Move> {
    let mut moves = position.sample_moves(strategy.moves_to_try(position), rng);
    moves.extend(strategy.trap(position).filter(|trap| !moves.contains(trap)));
    // A line has so few moves that shunning every habit would make the reply the same each time.
    let is_line = position.number_line().is_some();
    least(moves, |each| {
        let next = position.after(each);
        let replies = strategy.wins_in_every_pile(&next);
        let is_answered_by = |amount| replies.listed.iter().any(|&win| next.amount(win) == amount);
        let is_easy = !is_line && (is_answered_by(1) || is_answered_by(position.amount(each)));
        // The more is left, the more often the person must regroup.
        let left = if is_line { 0 } else { next.size() };
        (
            next.is_over(),
            is_easy,
            last_amount.is_some_and(is_answered_by),
            replies.count,
            Reverse(left),
        )
    })
}
