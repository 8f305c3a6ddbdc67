//! Misère play on one heap that never becomes two, so that a table of outcomes is enough.

use super::cuts::CutFinder;
use super::heap_game::HeapGame;
use super::rules::Heaps;
use super::table::HeapTable;
use crate::theory::{Formula, MoveSink, Target};

/// Wraps a table of misère outcomes, in which 0 is a loss. The exception is a range of takes, whose
/// formula gives Grundy values.
pub struct OneHeapMisere(pub HeapTable);

impl OneHeapMisere {
    /// What the table says of a heap from which the player to move loses.
    pub fn lost(&self) -> Target {
        if let HeapTable::Range(_) = self.0 { Target::MisereValue(0) } else { Target::Value(0) }
    }
}

impl<R: HeapGame> Formula<Heaps<R>> for OneHeapMisere {
    fn is_won(&self, game: &Heaps<R>) -> bool {
        let is_lost = |heap: usize| self.lost().is_met_by(self.0.of_heap(game.sizes[heap]));
        !game.live_heaps().next().is_some_and(is_lost)
    }

    fn find_wins(&self, game: &Heaps<R>, sink: &mut MoveSink) {
        let target = game.live_heaps().take(1).map(|heap| (heap, self.lost()));
        CutFinder::new(&self.0, R::FORM).find_in_each(&game.sizes, target, sink);
    }
}
