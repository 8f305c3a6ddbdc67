//! A move in one game, as the numbers that a player types.

use std::fmt;
use std::ops::Index;

use crate::i18n::join;

/// The one to three numbers of a move, which may or may not be legal.
///
/// Only the game knows what they mean: in Nim, `2 3` takes three stones from heap 2. Moves sort by
/// their numbers from the left, which comments call *numeric order*.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveArgs {
    numbers: [u64; Self::MAX_LEN],
    len: u8,
}

impl MoveArgs {
    pub const MAX_LEN: usize = 3;

    /// Panics if there are more than [`Self::MAX_LEN`] numbers.
    #[inline]
    pub fn new(typed: &[u64]) -> Self {
        let mut numbers = [0; Self::MAX_LEN];
        numbers[..typed.len()].copy_from_slice(typed);
        Self { numbers, len: typed.len() as u8 }
    }

    /// The usual move on piles: the pile's number, then an amount. `pile` is an index from 0, while
    /// players count from 1.
    pub fn in_pile(pile: usize, amount: u64) -> Self {
        Self::new(&[pile as u64 + 1, amount])
    }

    /// The index from 0 of the pile, for a legal move that starts with its pile's number.
    pub fn pile(&self) -> usize {
        self[0] as usize - 1
    }

    pub fn as_slice(&self) -> &[u64] {
        &self.numbers[..self.len.into()]
    }

    /// The same move in another pile, for a move that starts with its pile's number.
    pub fn with_pile(mut self, pile: usize) -> Self {
        self.numbers[0] = pile as u64 + 1;
        self
    }
}

impl Index<usize> for MoveArgs {
    type Output = u64;

    fn index(&self, index: usize) -> &u64 {
        &self.as_slice()[index]
    }
}

impl fmt::Display for MoveArgs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&join(self.as_slice(), " "))
    }
}
