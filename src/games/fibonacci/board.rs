//! Fibonacci Nim as one pile, with the stones past the limit out of reach.

use super::rules::{Fibonacci, Take};
use crate::rules::{Board, Cell, Cut, Labels, MoveArgs, Piles, Place, Shape};

impl Board for Fibonacci {
    fn shape(&self) -> Shape<'_> {
        let heap = Piles::heaps(std::slice::from_ref(&self.stones));
        Shape::Piles(Piles {
            labels: Labels::Single,
            out_of_reach: self.stones - self.limit,
            ..heap
        })
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        place.take_from(&[self.stones]).map(|(_, take)| MoveArgs::new(&[take]))
    }

    fn cut_of(&self, Take(take): Take) -> Option<Cut> {
        Some(Cut::off_the_end(self.stones, take))
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        if let [stones] = sizes[..] { Some(self.with_stones(stones)) } else { None }
    }

    /// Every cell of the chart keeps this limit.
    fn at_cell(&self, cell: Cell) -> Option<Self> {
        Some(Self::limited(cell.first, self.limit))
    }
}
