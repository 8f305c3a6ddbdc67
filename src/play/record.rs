//! The record of a game, which is enough to save it and to replay it.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::opponent::Opponent;
use super::player::{First, Player};
use super::presets::Preset;
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};

/// How a game against the computer ended for you.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Won,
    /// Won after an undo, or after seeing any hint, tip or review.
    WonWithHelp,
    Lost,
}

impl GameResult {
    pub fn label(self) -> Message {
        match self {
            Self::Won => msg!("play-won"),
            Self::WonWithHelp => msg!("play-won-with-help"),
            Self::Lost => msg!("play-lost"),
        }
    }

    /// The symbol for this result in the daily puzzle.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Won => "★",
            Self::WonWithHelp => "☆",
            Self::Lost => "✗",
        }
    }
}

/// A game as it is saved: the start, the sides, the moves and the help used. Everything else about
/// it is found again by replaying these.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// Shared, so that handing a record over to be saved copies little.
    pub start: Arc<Position>,
    pub opponent: Opponent,
    pub first: First,
    pub seed: u64,
    pub began: Timestamp,
    /// Whether the player saw the solver's answers, in hints, tips, a review or the editor.
    pub hints: bool,
    /// Whether a move was taken back.
    pub undo: bool,
    pub moves: Vec<Move>,
    /// How the game first ended. This result stands, whatever is undone and played afterwards.
    pub result: Option<GameResult>,
    pub challenge: Option<Challenge>,
}

impl Record {
    pub fn new(
        start: impl Into<Arc<Position>>,
        opponent: Opponent,
        first: First,
        seed: u64,
    ) -> Self {
        let (start, began) = (start.into(), Timestamp::now());
        let (hints, undo, moves, result, challenge) = Default::default();
        Self { start, opponent, first, seed, began, hints, undo, moves, result, challenge }
    }

    /// A key for this game that is the same at every move and in every copy of its file. The
    /// progress file stores it, so its form must not change.
    pub fn identity(&self) -> String {
        let (game, size) = (self.start.kind().name(), self.start.size());
        format!("{}/{}/{game}/{size}", self.began_text(), self.seed)
    }

    pub fn has_had_help(&self) -> bool {
        self.hints || self.undo
    }

    /// Whether this is a game against the computer that has no result yet. Only then can help
    /// change how it is scored.
    pub fn awaits_result(&self) -> bool {
        self.result.is_none() && self.opponent != Opponent::Human
    }

    /// The name of the preset that it starts from, or else of its game.
    pub fn name(&self) -> Message {
        Preset::of(&self.start).map_or_else(|| self.start.heading(), Preset::title)
    }

    /// When the game began, in UTC, as in `2026-12-25T09:30:00.250Z`. Seconds alone would not tell
    /// a script's games apart.
    pub fn began_text(&self) -> String {
        format!("{:.3}", self.began).replace(".000", "")
    }

    /// Who plays the move with `ply` moves before it.
    pub fn player(&self, ply: usize) -> Player {
        self.first.order(self.opponent)[ply % 2]
    }

    /// Who has won, given the position after all the moves.
    pub fn winner(&self, end: &Position) -> Option<Player> {
        end.is_over().then(|| self.player(self.moves.len() + usize::from(!end.ending.is_misere())))
    }

    /// The result of the moves as they are now. After an undo it may differ from `self.result`.
    pub fn finish(&self, end: &Position) -> Option<GameResult> {
        match self.winner(end)? {
            Player::You if self.has_had_help() => Some(GameResult::WonWithHelp),
            Player::You => Some(GameResult::Won),
            Player::Computer => Some(GameResult::Lost),
            Player::One | Player::Two => None,
        }
    }
}
