//! The stairs, and how coins go down them.

use std::fmt;

use crate::games::heaps::{pile_to_cut, total, write_sizes};
use crate::i18n::{Message, msg};
use crate::rules::{
    IllegalMove, Listing, MAX_NUMBER, MoveArgs, ParseError, PileKind, Rules, require_legal,
    require_readable,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Staircase {
    /// From the lowest stair up.
    pub(super) coins: Vec<u64>,
}

/// At least one coin, from a stair that has that many.
#[derive(Debug, Clone, Copy)]
pub struct Slide {
    pub(super) stair: usize,
    pub(super) coins: u64,
}

impl Staircase {
    pub(super) fn new(coins: Vec<u64>) -> Result<Self, ParseError> {
        // All the coins may come to rest on one stair.
        let total = total(&coins);
        require_readable!(total <= MAX_NUMBER.into(), msg!("staircase-too-many", total));
        Ok(Self { coins })
    }
}

impl Rules for Staircase {
    type Move = Slide;

    fn move_form(&self) -> Message {
        msg!("staircase-form")
    }

    fn read_move(&self, typed: MoveArgs) -> Result<Slide, IllegalMove> {
        let &[number, coins] = typed.as_slice() else { return Err(self.wrong_form()) };
        let stair = pile_to_cut(&self.coins, PileKind::Stair, number, coins)?;
        require_legal!(coins > 0, msg!("staircase-move-none"));
        Ok(Slide { stair, coins })
    }

    fn write_move(&self, slide: Slide) -> MoveArgs {
        MoveArgs::new(&[slide.stair as u64 + 1, slide.coins])
    }

    fn apply(&mut self, Slide { stair, coins }: Slide) {
        self.coins[stair] -= coins;
        if stair > 0 {
            self.coins[stair - 1] += coins;
        }
    }

    fn piles(&self) -> usize {
        self.coins.len()
    }

    fn pile_of(&self, slide: Slide) -> usize {
        slide.stair
    }

    fn moves_in(&self, stair: usize) -> u128 {
        self.coins[stair].into()
    }

    fn nth_move(&self, stair: usize, index: u128) -> Slide {
        Slide { stair, coins: index as u64 + 1 }
    }

    fn size(&self) -> u128 {
        self.coins.iter().zip(1..).map(|(&coins, stair)| u128::from(coins) * stair).sum()
    }

    fn estimated_positions(&self) -> u64 {
        // A stair can come to hold its own coins and all those above it.
        let (mut above, mut positions) = (0, 1u64);
        for coins in self.coins.iter().rev() {
            above += coins;
            positions = positions.saturating_mul(above + 1);
        }
        positions
    }
}

impl fmt::Display for Staircase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, Self::NAME, &self.coins)
    }
}
