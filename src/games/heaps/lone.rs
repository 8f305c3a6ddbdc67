//! Misère play on one heap that never becomes two, so that a table of outcomes is enough.

use super::cuts::CutFinder;
use super::game::HeapGame;
use super::reasons;
use super::rules::{HeapCut, Heaps};
use super::table::HeapTable;
use crate::i18n::Message;
use crate::theory::{Formula, GrundyValues, MoveSink, PileWorth, Target};

/// The table is of misère outcomes, unless it is a formula for the values.
pub(super) struct LoneMisere(pub HeapTable);

impl LoneMisere {
    fn lost(&self) -> Target {
        if let HeapTable::Range(_) = self.0 { Target::MisereValue(0) } else { Target::Value(0) }
    }
}

impl<R: HeapGame> Formula<Heaps<R>> for LoneMisere {
    fn is_won(&self, game: &Heaps<R>) -> bool {
        let is_lost = |heap: usize| self.lost().is_met_by(self.0.of_heap(game.sizes[heap]));
        !game.live_heaps().next().is_some_and(is_lost)
    }

    fn find_wins(&self, game: &Heaps<R>, sink: &mut MoveSink<HeapCut>) {
        let goal = game.live_heaps().take(1).map(|heap| (heap, self.lost()));
        CutFinder::new(&self.0).find_in_each(&game.sizes, goal, sink);
    }

    fn reason(&self, game: &Heaps<R>) -> Message {
        let size = game.live_heaps().next().map_or(0, |heap| game.sizes[heap]);
        reasons::sizes_to_leave(&self.0, self.lost(), size)
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Tabled
    }

    fn effort(&self, game: &Heaps<R>) -> u128 {
        self.0.effort(game)
    }
}
