//! Reading and dealing Wythoff's game.

use rand::RngExt;

use super::rules::Wythoff;
use crate::i18n::{Message, msg};
use crate::rules::{Deal, Difficulty, GameArgs, Listing, ParseError, Rng, two_piles_to_mark};

impl Listing for Wythoff {
    const NAME: &'static str = "wythoff";

    fn title() -> Message {
        msg!("wythoff-title")
    }

    fn blurb() -> Message {
        msg!("wythoff-blurb")
    }

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        Ok(Self { heaps: args.exactly(msg!("wythoff-expected"))? })
    }
}

impl Deal for Wythoff {
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let up = rng.random_range(1 + level / 2..=3 + level);
        Self { heaps: [up + rng.random_range(1..=2 + level), up] }
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        two_piles_to_mark(self, level, rng)
    }
}
