//! Fibonacci Nim: one heap, and each take is at most twice the one before.

use std::fmt;

use rand::RngExt;

use super::moves::require;
use super::notation::{Fields, ensure};
use super::part::wrong_form;
use super::{Action, Dice, IllegalMove, Kind, Level, ParseError, Rules};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Fibonacci {
    pub stones: u64,
    /// The largest take now; never above `stones`.
    pub limit: u64,
}

impl Fibonacci {
    /// The start of a game, where taking everything would be too easy.
    pub fn new(stones: u64) -> Self {
        Self { stones, limit: stones.saturating_sub(1) }
    }

    /// With the limit cut down to the stones there are.
    pub fn limited(stones: u64, limit: u64) -> Self {
        Self { stones, limit: limit.min(stones) }
    }

    pub(super) fn read(mut fields: Fields) -> Result<Self, ParseError> {
        let [stones] = fields.exactly("one heap, as in fibonacci 20")?;
        let Some(limit) = fields.number("limit") else { return Ok(Self::new(stones)) };
        ensure!(limit > 0 || stones < 2, "\"limit=0\" allows no move: the limit is at least 1");
        Ok(Self::limited(stones, limit))
    }

    pub(super) fn deal(level: Level, dice: &mut Dice) -> Self {
        Self::new(dice.random_range(2 + 2 * level..=4 + 5 * level))
    }
}

impl Rules for Fibonacci {
    fn kind(&self) -> Kind {
        Kind::Fibonacci
    }

    fn move_form(&self) -> &'static str {
        "TAKE"
    }

    fn move_count(&self, _pile: usize) -> u128 {
        self.limit.into()
    }

    fn nth_move(&self, _pile: usize, index: u128) -> Action {
        Action::new(&[index as u64 + 1])
    }

    fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let &[take] = action.numbers() else { return Err(wrong_form(self)) };
        require!(take > 0, "take at least 1");
        require!(take <= self.limit, "{take} is too many: the limit is {}", self.limit);
        *self = Self::limited(self.stones - take, 2 * take);
        Ok(())
    }

    fn size(&self) -> u128 {
        self.stones.into()
    }

    fn spread(&self) -> u64 {
        (self.stones + 1).saturating_mul(self.stones / 4 + 1)
    }
}

impl fmt::Display for Fibonacci {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "fibonacci {} limit={}", self.stones, self.limit)
    }
}
