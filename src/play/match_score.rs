//! The running score of consecutive games between the same two sides.

use super::challenge::Challenge;
use super::opponent::Opponent;
use super::player::{First, Player};
use super::record::Record;

/// A match lasts until a game is finished against another opponent, or on another level.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct MatchScore {
    between: Option<(Opponent, Option<Challenge>)>,
    /// The wins of the person or player 1, and then those of the other side.
    wins: [u32; 2],
}

impl MatchScore {
    /// The score of the match that this game belongs to. It is 0 to 0 if the game starts a new one.
    pub fn around(&self, record: &Record) -> [u32; 2] {
        let is_same = self.between == Some((record.opponent, record.challenge.clone()));
        if is_same { self.wins } else { [0, 0] }
    }

    pub fn add(&mut self, record: &Record, winner: Player) {
        self.wins = self.around(record);
        self.between = Some((record.opponent, record.challenge.clone()));
        self.wins[usize::from(winner != First::You.order(record.opponent)[0])] += 1;
    }
}
