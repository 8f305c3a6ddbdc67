//! Reading and dealing heaps.

use rand::RngExt;

use super::game::HeapGame;
use super::rules::Heaps;
use crate::i18n::Message;
use crate::rules::{
    Deal, Difficulty, GameArgs, Listing, OptionKind, ParseError, Rng, one_pile_to_mark,
    two_piles_to_mark,
};

impl<R: HeapGame> Listing for Heaps<R> {
    const NAME: &'static str = R::NAME;
    const OPTIONS: &'static [(&'static str, OptionKind)] = R::OPTIONS;

    fn title() -> Message {
        R::title()
    }

    fn blurb() -> Message {
        R::blurb()
    }

    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let game = Self { rule: R::read(&mut args)?, sizes: args.heaps()? };
        game.rule.check_size(game.largest_heap()).map(|()| game)
    }
}

impl<R: HeapGame> Deal for Heaps<R> {
    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let (rule, sizes) = R::deal(level, rng);
        Self { rule, sizes }
    }

    fn for_drill(self, rng: &mut Rng) -> Self {
        let largest = self.largest_heap();
        Self { rule: self.rule.for_drill(largest, rng), sizes: self.sizes }
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        let to_mark = if R::HAS_LOSING_SIZES { one_pile_to_mark } else { two_piles_to_mark };
        to_mark(self, level, rng).for_drill(rng)
    }
}

/// Few heaps, for games whose moves make more of them.
pub fn deal_rows(level: Difficulty, rng: &mut Rng) -> Vec<u64> {
    let rows = 1 + level / 4;
    let longest = 6 + 2 * level / rows + level / 2;
    (0..rows).map(|_| rng.random_range(4..=longest)).collect()
}
