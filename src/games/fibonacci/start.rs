//! Reading and dealing Fibonacci Nim.

use rand::RngExt;

use super::rules::Fibonacci;
use crate::i18n::{Message, msg};
use crate::rules::{
    Deal, Difficulty, GameArgs, Listing, OptionKind, ParseError, Rng, Rules, one_pile_to_mark,
    pick, require_readable,
};

impl Listing for Fibonacci {
    const NAME: &'static str = "fibonacci";
    const OPTIONS: &'static [(&'static str, OptionKind)] = &[("limit", OptionKind::Number)];

    fn title() -> Message {
        msg!("fibonacci-title")
    }

    fn blurb() -> Message {
        msg!("fibonacci-blurb")
    }

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let [stones] = args.exactly(msg!("fibonacci-expected"))?;
        let Some(limit) = args.number("limit") else { return Ok(Self::new(stones)) };
        require_readable!(limit > 0 || stones < 2, msg!("fibonacci-limit-zero"));
        Ok(Self::limited(stones, limit))
    }
}

impl Deal for Fibonacci {
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        Self::new(rng.random_range(2 + 2 * level..=4 + 5 * level))
    }

    /// Starts are too few, and never show a limit that binds, so half are a small move further on.
    fn for_drill(self, rng: &mut Rng) -> Self {
        let small_takes = if rng.random() { self.moves().take(3).collect() } else { Vec::new() };
        pick(&small_takes, rng).map_or(self, |&take| self.after(take))
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        Self::limited(one_pile_to_mark(self, level, rng).stones, rng.random_range(1..=2))
    }
}
