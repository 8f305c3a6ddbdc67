//! Nim as heaps of stones.

use super::rules::{Nim, Take};
use crate::rules::{Board, Cut, MoveArgs, Piles, Place, Rules, Shape};

impl Board for Nim {
    fn shape(&self) -> Shape<'_> {
        Shape::Piles(Piles::heaps(self.heaps()))
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        let (heap, stones) = place.take_from(self.heaps())?;
        Some(self.write_move(Take { heap, stones }))
    }

    fn cut_of(&self, take: Take) -> Option<Cut> {
        Some(Cut::off_the_end(self.heaps()[take.heap], take.stones))
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        (!sizes.is_empty()).then(|| Self::new(sizes))
    }
}
