//! Reading and dealing Nim.

use rand::RngExt;

use super::rules::Nim;
use crate::rules::{Deal, Dice, Fields, Level, Listing, ParseError, two_piles_to_mark};
use crate::words::{Message, msg};

impl Listing for Nim {
    const NAME: &'static str = "nim";

    fn title() -> Message {
        msg!("nim-title")
    }

    fn blurb() -> Message {
        msg!("nim-blurb")
    }

    fn read(fields: Fields) -> Result<Self, ParseError> {
        fields.heaps().map(Self::new)
    }
}

impl Deal for Nim {
    fn deal(level: Level, dice: &mut Dice) -> Self {
        let heaps = if level == 1 { 2 } else { 3 + (level - 2) / 3 };
        Self::new((0..heaps).map(|_| dice.random_range(1..=(2 * level + 1).clamp(5, 15))).collect())
    }

    fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        two_piles_to_mark(self, level, dice)
    }
}
