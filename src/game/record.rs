//! All that makes one game: enough to save it and replay it.

use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Opponent;
use crate::rules::{Move, Position};

/// Who starts a game against the computer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum First {
    #[default]
    You,
    Computer,
}

impl First {
    /// The players, in the order they move.
    pub fn order(self, opponent: Opponent) -> [Player; 2] {
        match (opponent, self) {
            (Opponent::Human, _) => [Player::One, Player::Two],
            (_, Self::You) => [Player::You, Player::Computer],
            (_, Self::Computer) => [Player::Computer, Player::You],
        }
    }

    pub fn swapped(self) -> Self {
        if self == Self::You { Self::Computer } else { Self::You }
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
    /// A label, as in JSON and in lists.
    pub fn label(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::One => "player 1",
            Self::Two => "player 2",
        }
    }

    /// As in the middle of a sentence.
    pub fn name(self) -> &'static str {
        if self == Self::Computer { "the computer" } else { self.label() }
    }

    pub fn wins(self) -> String {
        crate::text::capital(self.name()) + if self == Self::You { " win" } else { " wins" }
    }
}

/// How a game against the computer ended for you.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Won,
    /// With hints, tips or undo.
    WonWithHelp,
    Lost,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// Shared, so that handing a record over to be saved copies little.
    pub start: Arc<Position>,
    pub opponent: Opponent,
    pub first: First,
    pub seed: u64,
    pub began: SystemTime,
    /// Whether hints or tips were used.
    pub hints: bool,
    /// Whether a move was taken back.
    pub undo: bool,
    pub moves: Vec<Move>,
}

impl Record {
    pub fn new(
        start: impl Into<Arc<Position>>,
        opponent: Opponent,
        first: First,
        seed: u64,
    ) -> Self {
        let (start, began) = (start.into(), SystemTime::now());
        Self { start, opponent, first, seed, began, hints: false, undo: false, moves: Vec::new() }
    }

    /// When the game began, in UTC, as in `2026-12-25T09:30:00Z`.
    pub fn began_text(&self) -> String {
        humantime::format_rfc3339_seconds(self.began.max(SystemTime::UNIX_EPOCH)).to_string()
    }

    /// Who plays the move with `ply` moves before it.
    pub fn player(&self, ply: usize) -> Player {
        self.first.order(self.opponent)[ply % 2]
    }

    /// Who has won, given the position after all the moves.
    pub fn winner(&self, end: &Position) -> Option<Player> {
        end.is_over().then(|| self.player(self.moves.len() + usize::from(!end.misere)))
    }

    pub fn finish(&self, end: &Position) -> Option<Finish> {
        match self.winner(end)? {
            Player::You if self.hints || self.undo => Some(Finish::WonWithHelp),
            Player::You => Some(Finish::Won),
            Player::Computer => Some(Finish::Lost),
            Player::One | Player::Two => None,
        }
    }
}
