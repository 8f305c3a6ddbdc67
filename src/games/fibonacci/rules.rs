//! The heap, and the limit on the next take.

use std::fmt;

use crate::i18n::{Message, msg};
use crate::rules::{IllegalMove, Listing, MoveArgs, Rules, require_legal};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fibonacci {
    pub(super) stones: u64,
    /// The largest take now; never above `stones`.
    pub(super) limit: u64,
}

/// From one stone up to the limit.
#[derive(Debug, Clone, Copy)]
pub struct Take(pub(super) u64);

impl Fibonacci {
    /// The start of a game, where taking everything would be too easy.
    pub(super) fn new(stones: u64) -> Self {
        Self { stones, limit: stones.saturating_sub(1) }
    }

    /// With the limit cut down to the stones there are.
    pub(super) fn limited(stones: u64, limit: u64) -> Self {
        Self { stones, limit: limit.min(stones) }
    }

    /// The limit, unless it is the one that a game starts with.
    pub(super) fn own_limit(&self) -> Option<u64> {
        (*self != Self::new(self.stones)).then_some(self.limit)
    }

    /// Another heap under the same rule.
    pub(super) fn with_stones(&self, stones: u64) -> Self {
        self.own_limit().map_or(Self::new(stones), |limit| Self::limited(stones, limit))
    }
}

impl Rules for Fibonacci {
    type Move = Take;

    fn move_form(&self) -> Message {
        msg!("fibonacci-form")
    }

    fn read_move(&self, typed: MoveArgs) -> Result<Take, IllegalMove> {
        let &[take] = typed.as_slice() else { return Err(self.wrong_form()) };
        require_legal!(take > 0, msg!("fibonacci-take-none"));
        require_legal!(take <= self.limit, msg!("fibonacci-too-many", take, limit = self.limit));
        Ok(Take(take))
    }

    fn write_move(&self, Take(take): Take) -> MoveArgs {
        MoveArgs::new(&[take])
    }

    fn apply(&mut self, Take(take): Take) {
        *self = Self::limited(self.stones - take, 2 * take);
    }

    fn moves_in(&self, _pile: usize) -> u128 {
        self.limit.into()
    }

    fn nth_move(&self, _pile: usize, index: u128) -> Take {
        Take(index as u64 + 1)
    }

    fn size(&self) -> u128 {
        self.stones.into()
    }

    fn estimated_positions(&self) -> u64 {
        (self.stones + 1).saturating_mul(self.stones / 4 + 1)
    }
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} limit={}", Self::NAME, self.stones, self.limit)
    }
}
