//! Staircase Nim: move coins one stair down; from stair 1 they leave the game.

use std::fmt;

use rand::RngExt;

use super::moves::{index_of, require};
use super::notation::{Fields, ensure};
use super::part::wrong_form;
use super::{Action, Dice, IllegalMove, Kind, Level, MAX_NUMBER, ParseError, Rules};
use crate::text::count;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Staircase {
    /// From the lowest stair up.
    pub coins: Vec<u64>,
}

impl Staircase {
    pub(super) fn new(coins: Vec<u64>) -> Result<Self, ParseError> {
        // All the coins may come to rest on one stair.
        let total: u128 = coins.iter().map(|&coins| u128::from(coins)).sum();
        ensure!(
            total <= MAX_NUMBER.into(),
            "a staircase holds at most 10^18 coins in all, not {total}"
        );
        Ok(Self { coins })
    }

    pub(super) fn read(fields: Fields) -> Result<Self, ParseError> {
        Self::new(fields.heaps("the coins on each stair, as in staircase 2 1 4")?)
    }

    pub(super) fn deal(level: Level, dice: &mut Dice) -> Self {
        let stairs = 2 + level / 2;
        Self { coins: (0..stairs).map(|_| dice.random_range(1..=3 + level / 2)).collect() }
    }
}

impl Rules for Staircase {
    fn kind(&self) -> Kind {
        Kind::Staircase
    }

    fn move_form(&self) -> &'static str {
        "STAIR COINS"
    }

    fn piles(&self) -> usize {
        self.coins.len()
    }

    fn pile_of(&self, action: Action) -> usize {
        action.number(0) as usize - 1
    }

    fn move_count(&self, pile: usize) -> u128 {
        self.coins[pile].into()
    }

    fn nth_move(&self, pile: usize, index: u128) -> Action {
        Action::new(&[pile as u64 + 1, index as u64 + 1])
    }

    fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let &[number, moved] = action.numbers() else { return Err(wrong_form(self)) };
        let stair = index_of(number, self.coins.len(), "stair")?;
        let coins = self.coins[stair];
        require!(coins > 0, "stair {number} is empty");
        require!(moved > 0, "move at least 1 coin");
        require!(moved <= coins, "stair {number} has only {}", count(coins, "coin"));
        self.coins[stair] -= moved;
        if stair > 0 {
            self.coins[stair - 1] += moved;
        }
        Ok(())
    }

    fn size(&self) -> u128 {
        self.coins.iter().zip(1..).map(|(&coins, stair)| u128::from(coins) * stair).sum()
    }

    fn spread(&self) -> u64 {
        // A stair can come to hold its own coins and all those above it.
        let (mut above, mut spread) = (0, 1u64);
        for coins in self.coins.iter().rev() {
            above += coins;
            spread = spread.saturating_mul(above + 1);
        }
        spread
    }
}

impl fmt::Display for Staircase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("staircase")?;
        self.coins.iter().try_for_each(|coins| write!(f, " {coins}"))
    }
}
