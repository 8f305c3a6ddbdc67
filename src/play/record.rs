//! All that makes one game: enough to save it and replay it.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::opponent::Opponent;
use super::player::{First, Player};
use super::presets::Preset;
use crate::position::{Move, Position};
use crate::words::Message;

/// How a game against the computer ended for you.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    Won,
    /// With hints, tips or undo.
    WonWithHelp,
    Lost,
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
        let (start, began) = (start.into(), Timestamp::now());
        Self { start, opponent, first, seed, began, hints: false, undo: false, moves: Vec::new() }
    }

    /// The name of the preset that it starts from, or else of its game.
    pub fn name(&self) -> Message {
        Preset::of(&self.start).map_or_else(|| self.start.heading(), Preset::title)
    }

    /// When the game began, in UTC, as in `2026-12-25T09:30:00Z`.
    pub fn began_text(&self) -> String {
        format!("{:.0}", self.began)
    }

    /// Who plays the move with `ply` moves before it.
    pub fn player(&self, ply: usize) -> Player {
        self.first.order(self.opponent)[ply % 2]
    }

    /// Who has won, given the position after all the moves.
    pub fn winner(&self, end: &Position) -> Option<Player> {
        end.is_over().then(|| self.player(self.moves.len() + usize::from(!end.ending.is_misere())))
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
