//! Who plays, and in which order.

use serde::{Deserialize, Serialize};

use super::opponent::Opponent;
use crate::i18n::{Message, msg};

/// Who starts a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum First {
    #[default]
    You,
    Computer,
    /// Between two people, either of the others means player 1.
    #[value(skip)]
    #[serde(rename = "player-2")]
    PlayerTwo,
}

impl First {
    /// The players, in the order they move.
    pub fn order(self, opponent: Opponent) -> [Player; 2] {
        match (opponent, self) {
            (Opponent::Human, Self::PlayerTwo) => [Player::Two, Player::One],
            (Opponent::Human, _) => [Player::One, Player::Two],
            (_, Self::You) => [Player::You, Player::Computer],
            (_, Self::Computer | Self::PlayerTwo) => [Player::Computer, Player::You],
        }
    }

    pub fn swapped(self, opponent: Opponent) -> Self {
        match self.order(opponent)[0] {
            Player::You => Self::Computer,
            Player::One => Self::PlayerTwo,
            Player::Computer | Player::Two => Self::You,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    You,
    Computer,
    One,
    Two,
}

impl Player {
    /// Its identifier in JSON, which is no label: it never changes with the language.
    pub fn id(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::One => "player 1",
            Self::Two => "player 2",
        }
    }

    /// As in a list of moves.
    pub fn label(self) -> Message {
        msg!("shared-player-label", player = self)
    }

    /// `You win`, for a banner.
    pub fn wins(self) -> Message {
        msg!("play-wins", player = self)
    }
}

/// The key of a variant in the catalogue.
impl From<Player> for Message {
    fn from(player: Player) -> Self {
        match player {
            Player::You => "you".into(),
            Player::Computer => "computer".into(),
            Player::One => "one".into(),
            Player::Two => "two".into(),
        }
    }
}
