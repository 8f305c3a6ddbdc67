//! Reading and dealing Staircase Nim.

use rand::RngExt;

use super::rules::Staircase;
use crate::i18n::{Message, msg};
use crate::rules::{Deal, Difficulty, GameArgs, Listing, ParseError, Rng, two_piles_to_mark};

impl Listing for Staircase {
    const NAME: &'static str = "staircase";

    fn title() -> Message {
        msg!("staircase-title")
    }

    fn blurb() -> Message {
        msg!("staircase-blurb")
    }

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        Self::new(args.at_least_one(msg!("staircase-expected"))?)
    }
}

impl Deal for Staircase {
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let stairs = 2 + level / 2;
        Self { coins: (0..stairs).map(|_| rng.random_range(1..=3 + level / 2)).collect() }
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        two_piles_to_mark(self, level, rng)
    }
}
