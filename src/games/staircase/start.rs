//! Reading and dealing Staircase Nim.

use rand::RngExt;

use super::rules::Staircase;
use crate::rules::{Deal, Dice, Fields, Level, Listing, ParseError, two_piles_to_mark};
use crate::words::{Message, msg};

impl Listing for Staircase {
    const NAME: &'static str = "staircase";

    fn title() -> Message {
        msg!("staircase-title")
    }

    fn blurb() -> Message {
        msg!("staircase-blurb")
    }

    fn read(fields: Fields) -> Result<Self, ParseError> {
        Self::new(fields.at_least_one(msg!("staircase-expected"))?)
    }
}

impl Deal for Staircase {
    fn deal(level: Level, dice: &mut Dice) -> Self {
        let stairs = 2 + level / 2;
        Self { coins: (0..stairs).map(|_| dice.random_range(1..=3 + level / 2)).collect() }
    }

    fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        two_piles_to_mark(self, level, dice)
    }
}
