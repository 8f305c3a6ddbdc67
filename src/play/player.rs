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
    /// Only for a game between two people, in which both other variants mean that player 1 starts.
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
    /// The player's name in JSON. Unlike [`Self::label`], it is the same in every language.
    pub fn id(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::One => "player 1",
            Self::Two => "player 2",
        }
    }

    /// The player's name as a list of moves shows it.
    pub fn label(self) -> Message {
        msg!("shared-player-label", player = self)
    }

    /// The banner for this player's win, such as "You win".
    pub fn wins(self) -> Message {
        msg!("play-wins", player = self)
    }
}

/// The selector by which a message in the catalogue chooses its wording.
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
