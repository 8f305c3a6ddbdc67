//! The score of several games running between the same two sides.

use super::challenge::Challenge;
use super::opponent::Opponent;
use super::player::{First, Player};
use super::record::Record;

/// A match lasts until a game is finished against another opponent, or on another level.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct MatchScore {
    between: Option<(Opponent, Option<Challenge>)>,
    /// Yours or player 1's, and the other side's.
    wins: [u32; 2],
}

impl MatchScore {
    /// The score of the match that this game belongs to.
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
