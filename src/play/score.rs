//! What a game's first result adds to the player's progress.

use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::game::Game;
use super::opponent::Opponent;
use super::player::Player;
use super::record::GameResult;
use super::review::Review;
use crate::position::Position;

/// How many of a game's mistakes come back as drills. The last are kept, since their positions are
/// the smallest.
const MISTAKES_KEPT: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub opponent: Opponent,
    pub finish: GameResult,
    /// Whether the player never threw a win away.
    pub flawless: bool,
    /// The notation of small positions in which the player threw a win away, the latest first.
    pub mistakes: Vec<String>,
    pub challenge: Option<Challenge>,
}

impl Score {
    /// Returns `None` unless the game is finished and was against the computer.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self::reviewed(game, game.finish()?, &Review::of(game)))
    }

    pub fn reviewed(game: &Game, finish: GameResult, review: &Review) -> Self {
        let latest = review.to_practise.iter().rev().take(MISTAKES_KEPT);
        Self {
            opponent: game.record().opponent,
            finish,
            flawless: !review.plies.iter().any(|ply| ply.by == Player::You && ply.is_mistake()),
            mistakes: latest.map(Position::to_string).collect(),
            challenge: game.record().challenge.clone(),
        }
    }
}
