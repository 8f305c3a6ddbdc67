//! Misère play that has the outcome of normal play, except in a few mixes of small heaps.

use rustc_hash::FxHashMap;

use super::cuts::CutFinder;
use super::heap_game::HeapGame;
use super::mix::{HeapMix, SizeCounts, TOO_LARGE_FOR_A_MIX};
use super::rules::{HeapCut, Heaps};
use super::table::HeapTable;
use crate::rules::Cut;
use crate::theory::{Formula, GrundyValues, MoveSink, Target};

/// Any cut of a larger heap leaves a side that is too large to be in an exception, so such a heap
/// is played as in normal play. This holds for takes of up to `TOO_LARGE_FOR_A_MIX`.
const LARGEST_TO_LEAVE_A_MIX: u64 = 3 * TOO_LARGE_FOR_A_MIX;

/// Solves misère play for a game whose exceptions are all known, as they are for Kayles.
pub struct WithExceptions {
    /// The Grundy values of normal play.
    pub table: HeapTable,
    pub mixes: &'static [HeapMix],
}

impl WithExceptions {
    /// The exception that these heaps belong to, if any.
    pub fn mix_of(&self, sizes: &[u64]) -> Option<&HeapMix> {
        let counts = SizeCounts::of(sizes);
        self.mixes.iter().find(|mix| mix.has(&counts))
    }

    fn is_won_with(&self, nim_sum: u64, counts: &SizeCounts) -> bool {
        (nim_sum != 0) != self.mixes.iter().any(|mix| mix.has(counts))
    }
}

impl<R: HeapGame> Formula<Heaps<R>> for WithExceptions {
    fn is_won(&self, game: &Heaps<R>) -> bool {
        self.is_won_with(self.table.value(game), &SizeCounts::of(&game.sizes))
    }

    fn find_wins(&self, game: &Heaps<R>, sink: &mut MoveSink) {
        let (sum, counts) = (self.table.value(game), SizeCounts::of(&game.sizes));
        let value = |size| self.table.of_heap(size).value;
        let try_every_cut = |size| {
            let cuts = (0..game.rule.cut_count(size)).map(|index| game.rule.nth_cut(size, index));
            Vec::from_iter(cuts.filter(|cut: &Cut| {
                let sides = [cut.left, cut.right(size)];
                let left = sum ^ value(size) ^ value(sides[0]) ^ value(sides[1]);
                !self.is_won_with(left, &counts.after(size, sides))
            }))
        };
        let (mut tried, mut finder) = (FxHashMap::default(), CutFinder::new(&self.table, R::FORM));
        for (heap, &size) in game.sizes.iter().enumerate() {
            let in_this_heap = |cut| HeapCut { heap, cut }.encode(R::FORM);
            if sink.has_enough() {
                return;
            } else if size <= LARGEST_TO_LEAVE_A_MIX {
                let cuts = tried.entry(size).or_insert_with(|| try_every_cut(size));
                sink.push_counted(cuts.iter().copied().map(in_this_heap), cuts.len() as u128);
            } else if sum != 0 {
                let target = Target::Value(value(size) ^ sum);
                finder.find_in_heap(heap, size, target, sink);
            }
        }
    }

    fn pile_value(&self, game: &Heaps<R>, heap: usize) -> Option<u64> {
        self.table.pile_value(game, heap)
    }

    fn nim_sum(&self, game: &Heaps<R>) -> Option<u64> {
        Some(self.table.value(game))
    }
}
