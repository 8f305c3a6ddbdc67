//! Reading and dealing Wythoff's game.

use rand::RngExt;

use super::rules::Wythoff;
use crate::rules::{Deal, Dice, Fields, Level, Listing, ParseError, two_piles_to_mark};
use crate::words::{Message, msg};

impl Listing for Wythoff {
    const NAME: &'static str = "wythoff";

    fn title() -> Message {
        msg!("wythoff-title")
    }

    fn blurb() -> Message {
        msg!("wythoff-blurb")
    }

    fn read(fields: Fields) -> Result<Self, ParseError> {
        Ok(Self { heaps: fields.exactly(msg!("wythoff-expected"))? })
    }
}

impl Deal for Wythoff {
    fn deal(level: Level, dice: &mut Dice) -> Self {
        let up = dice.random_range(1 + level / 2..=3 + level);
        Self { heaps: [up + dice.random_range(1..=2 + level), up] }
    }

    fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        two_piles_to_mark(self, level, dice)
    }
}
