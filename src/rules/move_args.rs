//! A move as the numbers that a player types.

use std::fmt;

use crate::i18n::join;

/// What is typed for a move in one game, legal or not.
///
/// This is how a move travels outside its game's folder. Only the game knows what the numbers
/// mean, and it turns them into a move of its own type. They sort in numeric order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveArgs {
    numbers: [u64; Self::MOST],
    count: u8,
}

impl MoveArgs {
    pub const MOST: usize = 3;

    /// Takes one to [`Self::MOST`] numbers.
    pub fn new(typed: &[u64]) -> Self {
        let mut numbers = [0; Self::MOST];
        numbers[..typed.len()].copy_from_slice(typed);
        Self { numbers, count: typed.len() as u8 }
    }

    pub fn as_slice(&self) -> &[u64] {
        &self.numbers[..self.count.into()]
    }

    pub fn first(&self) -> u64 {
        self.numbers[0]
    }

    pub fn with_first(mut self, number: u64) -> Self {
        self.numbers[0] = number;
        self
    }
}

impl fmt::Display for MoveArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&join(self.as_slice(), " "))
    }
}
