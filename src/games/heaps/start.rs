//! Reading and dealing heaps.

use rand::RngExt;

use super::game::HeapGame;
use super::rules::Heaps;
use crate::rules::{
    Deal, Dice, Fields, Level, Listing, OptionKind, ParseError, one_pile_to_mark, two_piles_to_mark,
};
use crate::words::Message;

impl<R: HeapGame> Listing for Heaps<R> {
    const NAME: &'static str = R::NAME;
    const OPTIONS: &'static [(&'static str, OptionKind)] = R::OPTIONS;

    fn title() -> Message {
        R::title()
    }

    fn blurb() -> Message {
        R::blurb()
    }

    fn read(mut fields: Fields) -> Result<Self, ParseError> {
        let game = Self { rule: R::read(&mut fields)?, sizes: fields.heaps()? };
        game.rule.check_size(game.largest_heap()).map(|()| game)
    }
}

impl<R: HeapGame> Deal for Heaps<R> {
    fn deal(level: Level, dice: &mut Dice) -> Self {
        let (rule, sizes) = R::deal(level, dice);
        Self { rule, sizes }
    }

    fn for_drill(self, dice: &mut Dice) -> Self {
        let largest = self.largest_heap();
        Self { rule: self.rule.for_drill(largest, dice), sizes: self.sizes }
    }

    fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        let to_mark = if R::HAS_LOSING_SIZES { one_pile_to_mark } else { two_piles_to_mark };
        to_mark(self, level, dice).for_drill(dice)
    }
}

/// Few heaps, for games whose moves make more of them.
pub fn deal_rows(level: Level, dice: &mut Dice) -> Vec<u64> {
    let rows = 1 + level / 4;
    let longest = 6 + 2 * level / rows + level / 2;
    (0..rows).map(|_| dice.random_range(4..=longest)).collect()
}
