//! Reading and dealing Nim.

use rand::RngExt;

use super::rules::Nim;
use crate::i18n::{Message, msg};
use crate::rules::{Deal, Difficulty, GameArgs, Listing, ParseError, Rng, two_piles_to_mark};

impl Listing for Nim {
    const NAME: &'static str = "nim";

    fn title() -> Message {
        msg!("nim-title")
    }

    fn blurb() -> Message {
        msg!("nim-blurb")
    }

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        args.heaps().map(Self::new)
    }
}

impl Deal for Nim {
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let heaps = if level == 1 { 2 } else { 3 + (level - 2) / 3 };
        Self::new((0..heaps).map(|_| rng.random_range(1..=(2 * level + 1).clamp(5, 15))).collect())
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        two_piles_to_mark(self, level, rng)
    }
}
