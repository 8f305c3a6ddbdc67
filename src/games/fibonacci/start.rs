//! Reading and dealing Fibonacci Nim.

use rand::RngExt;

use super::rules::Fibonacci;
use crate::rules::{
    Deal, Dice, Fields, Level, Listing, OptionKind, ParseError, Rules, one_pile_to_mark, pick,
    require_readable,
};
use crate::words::{Message, msg};

impl Listing for Fibonacci {
    const NAME: &'static str = "fibonacci";
    const OPTIONS: &'static [(&'static str, OptionKind)] = &[("limit", OptionKind::Number)];

    fn title() -> Message {
        msg!("fibonacci-title")
    }

    fn blurb() -> Message {
        msg!("fibonacci-blurb")
    }

    fn read(mut fields: Fields) -> Result<Self, ParseError> {
        let [stones] = fields.exactly(msg!("fibonacci-expected"))?;
        let Some(limit) = fields.number("limit") else { return Ok(Self::new(stones)) };
        require_readable!(limit > 0 || stones < 2, msg!("fibonacci-limit-zero"));
        Ok(Self::limited(stones, limit))
    }
}

impl Deal for Fibonacci {
    fn deal(level: Level, dice: &mut Dice) -> Self {
        Self::new(dice.random_range(2 + 2 * level..=4 + 5 * level))
    }

    /// Starts are too few, and never show a limit that binds, so half are a small move further on.
    fn for_drill(self, dice: &mut Dice) -> Self {
        let small_takes = if dice.random() { self.moves().take(3).collect() } else { Vec::new() };
        pick(&small_takes, dice).map_or(self, |&take| self.after(take))
    }

    fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        Self::limited(one_pile_to_mark(self, level, dice).stones, dice.random_range(1..=2))
    }
}
