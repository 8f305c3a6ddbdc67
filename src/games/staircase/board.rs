//! Staircase Nim as piles of coins on stairs.

use super::rules::{Slide, Staircase};
use crate::rules::{Board, Cut, MoveArgs, PileKind, Piles, Place, Rules, Shape};

impl Board for Staircase {
    fn shape(&self) -> Shape<'_> {
        Shape::Piles(Piles { kind: PileKind::Stair, ..Piles::heaps(&self.coins) })
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        let (stair, coins) = place.take_from(&self.coins)?;
        Some(self.write_move(Slide { stair, coins }))
    }

    fn cut_of(&self, slide: Slide) -> Option<Cut> {
        Some(Cut::off_the_end(self.coins[slide.stair], slide.coins))
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        Self::new(sizes).ok().filter(|game| game.piles() > 0)
    }
}
