//! Misère play that has the outcome of normal play, except in a few mixes of small heaps.

use rustc_hash::FxHashMap;

use super::cuts::CutFinder;
use super::game::HeapGame;
use super::mix::{Census, Mix, TOO_LARGE_FOR_A_MIX};
use super::rules::{HeapCut, Heaps};
use super::table::HeapTable;
use crate::i18n::{Message, msg};
use crate::rules::{Cut, Rules};
use crate::theory::{Formula, GrundyValues, MoveSink, PileWorth, Target};

/// A cut of a larger heap cannot leave a mix: one side is too large, even after a take this big.
const LARGEST_TO_LEAVE_A_MIX: u64 = 3 * TOO_LARGE_FOR_A_MIX;

pub(super) struct WithExceptions {
    /// Of Grundy values.
    pub table: HeapTable,
    pub mixes: &'static [Mix],
}

impl WithExceptions {
    fn mix_of(&self, census: &Census) -> Option<&Mix> {
        self.mixes.iter().find(|mix| mix.has(census))
    }

    fn wins_with(&self, nim_sum: u64, census: &Census) -> bool {
        (nim_sum != 0) != self.mix_of(census).is_some()
    }

    /// The game if it is lost, and else what its first winning move leaves.
    fn nearest_loss<R: HeapGame>(&self, game: &Heaps<R>) -> Heaps<R> {
        let win = MoveSink::first(|sink| self.find_wins(game, sink));
        win.map_or_else(|| game.clone(), |win| game.after(win))
    }

    fn deciding_mix<R: HeapGame>(&self, game: &Heaps<R>) -> Option<Message> {
        let census = Census::of(&self.nearest_loss(game).sizes);
        Some(self.mix_of(&census)?.in_words(&census, R::PILE))
    }
}

impl<R: HeapGame> Formula<Heaps<R>> for WithExceptions {
    fn is_won(&self, game: &Heaps<R>) -> bool {
        self.wins_with(self.table.value(game), &Census::of(&game.sizes))
    }

    fn find_wins(&self, game: &Heaps<R>, sink: &mut MoveSink<HeapCut>) {
        let (sum, census) = (self.table.value(game), Census::of(&game.sizes));
        let value = |size| self.table.of_heap(size).value;
        let try_every_cut = |size| {
            let cuts = (0..game.rule.cut_count(size)).map(|index| game.rule.nth_cut(size, index));
            Vec::from_iter(cuts.filter(|cut: &Cut| {
                let sides = [cut.left, cut.right(size)];
                let left = sum ^ value(size) ^ value(sides[0]) ^ value(sides[1]);
                !self.wins_with(left, &census.after(size, sides))
            }))
        };
        let (mut tried, mut finder) = (FxHashMap::default(), CutFinder::new(&self.table));
        for (heap, &size) in game.sizes.iter().enumerate() {
            let in_this_heap = |cut| HeapCut { heap, cut };
            if sink.has_enough() {
                return;
            } else if size <= LARGEST_TO_LEAVE_A_MIX {
                let cuts = tried.entry(size).or_insert_with(|| try_every_cut(size));
                sink.push_all(cuts.iter().copied().map(in_this_heap), cuts.len() as u128);
            } else if sum != 0 {
                let goal = Target::Value(value(size) ^ sum);
                sink.convert(in_this_heap, |sink| finder.find(size, goal, sink));
            }
        }
    }

    fn reason(&self, game: &Heaps<R>) -> Message {
        let (pile, sum) = (R::PILE, self.table.value(game));
        match self.deciding_mix(game) {
            Some(mix) if self.is_won(game) => msg!("heaps-why-to-exception", mix),
            Some(mix) => msg!("heaps-why-exception", mix, sum),
            None => {
                let standing = game.sizes.iter().filter(|&&size| size > 0);
                let all = Vec::from_iter(standing.map(|&size| self.table.of_heap(size).value));
                let (count, values) = (all.len(), Message::some_of(&all, ", "));
                msg!("heaps-why-no-exception", pile, count, values, sum)
            }
        }
    }

    fn pile_value(&self, game: &Heaps<R>, heap: usize) -> Option<u64> {
        self.table.pile_value(game, heap)
    }

    fn nim_sum(&self, game: &Heaps<R>) -> Option<u64> {
        Some(self.table.value(game))
    }

    fn instead_of_the_nim_sum(&self, game: &Heaps<R>) -> Option<Message> {
        let mut sizes = self.nearest_loss(game).sizes;
        self.mix_of(&Census::of(&sizes))?;
        sizes.retain(|&size| size > 0);
        Some(msg!("heaps-exception-to-leave", sizes = Message::some_of(&sizes, " ")))
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Tabled
    }

    fn effort(&self, game: &Heaps<R>) -> u128 {
        self.table.effort(game)
    }
}
