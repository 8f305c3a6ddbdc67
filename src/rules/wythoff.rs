//! Wythoff's game: take from one of two heaps, or equally from both.

use std::fmt;

use rand::RngExt;

use super::moves::require;
use super::notation::Fields;
use super::part::wrong_form;
use super::{Action, Dice, IllegalMove, Kind, Level, ParseError, Rules};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Wythoff {
    pub heaps: [u64; 2],
}

impl Wythoff {
    /// The pile of the moves that take from both heaps.
    pub const BOTH: usize = 2;

    pub(super) fn read(fields: Fields) -> Result<Self, ParseError> {
        Ok(Self { heaps: fields.exactly("two heaps, as in wythoff 3 5")? })
    }

    pub(super) fn deal(level: Level, dice: &mut Dice) -> Self {
        let up = dice.random_range(1 + level / 2..=3 + level);
        Self { heaps: [up + dice.random_range(1..=2 + level), up] }
    }
}

impl Rules for Wythoff {
    fn kind(&self) -> Kind {
        Kind::Wythoff
    }

    fn move_form(&self) -> &'static str {
        "TAKE TAKE"
    }

    fn piles(&self) -> usize {
        3
    }

    fn pile_of(&self, action: Action) -> usize {
        match action.numbers() {
            [_, 0] => 0,
            [0, _] => 1,
            _ => Self::BOTH,
        }
    }

    fn move_count(&self, pile: usize) -> u128 {
        let [first, second] = self.heaps;
        [first, second, first.min(second)][pile].into()
    }

    fn nth_move(&self, pile: usize, index: u128) -> Action {
        let take = index as u64 + 1;
        Action::new(&[[take, 0], [0, take], [take, take]][pile])
    }

    fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let &[a, b] = action.numbers() else { return Err(wrong_form(self)) };
        let [first, second] = self.heaps;
        require!(a > 0 || b > 0, "take at least 1");
        require!(a <= first, "the first heap has only {first}");
        require!(b <= second, "the second heap has only {second}");
        require!(a == 0 || b == 0 || a == b, "take from one heap only, or the same from both");
        self.heaps = [first - a, second - b];
        Ok(())
    }

    fn size(&self) -> u128 {
        (self.heaps[0] + self.heaps[1]).into()
    }

    fn spread(&self) -> u64 {
        (self.heaps[0] + 1).saturating_mul(self.heaps[1] + 1)
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "wythoff {} {}", self.heaps[0], self.heaps[1])
    }
}
