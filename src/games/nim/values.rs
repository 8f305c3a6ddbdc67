//! The values of Nim, which a sum needs.

use super::rules::{Nim, Take};
use crate::rules::Rules;
use crate::theory::{GrundyValues, MoveSink, TameValue, TameValues, Target};

/// A heap's Grundy value is its size.
pub struct OwnSizes;

impl GrundyValues<Nim> for OwnSizes {
    fn pile_value(&self, game: &Nim, heap: usize) -> Option<u64> {
        Some(game.heaps()[heap])
    }

    fn find_moves_that_xor(&self, game: &Nim, change: u64, sink: &mut MoveSink<Take>) {
        for (heap, &size) in game.heaps().iter().enumerate() {
            if size ^ change < size {
                sink.push(Take { heap, stones: size - (size ^ change) });
            }
        }
    }

    fn effort(&self, game: &Nim) -> u128 {
        game.piles() as u128
    }
}

impl TameValues<Nim> for OwnSizes {
    fn worth(&self, game: &Nim) -> TameValue {
        TameValue::total(game.heaps().iter().copied().map(TameValue::of_a_nim_heap))
    }

    fn find_moves_to_misere_value(&self, game: &Nim, wanted: u64, sink: &mut MoveSink<Take>) {
        let worths = game.heaps().iter().copied().map(TameValue::of_a_nim_heap);
        for (heap, goal) in Target::in_each(worths, wanted) {
            if let Some(stones @ 1..) = game.heaps()[heap].checked_sub(goal.nim_heap()) {
                sink.push(Take { heap, stones });
            }
        }
    }
}
