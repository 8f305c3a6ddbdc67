//! Who wins Nim, and with which move.
//!
//! By Bouton's theorem, a position is lost exactly when its nim-sum, the XOR of the heaps, is 0. A
//! winning move makes it 0: see [`Bouton::winning_moves`].

use std::sync::Arc;

use super::Nim;
use crate::games::heaps::{shrunk_heaps, unordered_choices};
use crate::rules::{Definition, Ending, MoveArgs, Rules};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, MoveSink, Outcome, OwnFormula, RowSource,
    Solvable, Solved, TableSpec, Tally, TameValue, TameValues, Target, nim_sum,
};

/// Solves Nim of any size on its own, with this ending.
pub struct Bouton(pub Ending);

/// The end of misère Nim, in which at most one heap has more than one stone. Until then it is
/// played exactly like normal Nim.
#[derive(Clone, Copy)]
pub struct Endgame {
    /// How many heaps have exactly one stone.
    pub singles: u64,
    /// The index of the heap that has more, if there is one.
    pub big_heap: Option<usize>,
}

impl Bouton {
    /// Every winning move, by heap. No heap has more than one.
    pub fn winning_moves<'a>(&self, game: &'a Nim) -> impl Iterator<Item = MoveArgs> + use<'a> {
        let (sum, endgame) = (game.nim_sum(), self.endgame(game.heaps()));
        game.heaps().iter().enumerate().filter_map(move |(heap, &size)| {
            let leave = match endgame {
                None => size ^ sum,
                // In the misère endgame, the winner leaves an odd number of single stones.
                Some(Endgame { singles, big_heap }) if big_heap == Some(heap) => 1 - singles % 2,
                Some(Endgame { singles, big_heap: None }) if singles % 2 == 0 => 0,
                Some(_) => size,
            };
            (leave < size).then(|| MoveArgs::in_pile(heap, size - leave))
        })
    }

    /// Returns `None` in normal play, and in misère play before the endgame.
    pub fn endgame(&self, heaps: &[u64]) -> Option<Endgame> {
        if !self.0.is_misere() {
            return None;
        }
        let mut big_heaps = (0..heaps.len()).filter(|&heap| heaps[heap] > 1);
        let big_heap = big_heaps.next();
        if big_heaps.next().is_some() {
            return None;
        }
        Some(Endgame { singles: heaps.iter().filter(|&&size| size == 1).count() as u64, big_heap })
    }

    fn are_heaps_won(&self, heaps: &[u64]) -> bool {
        match self.endgame(heaps) {
            Some(Endgame { singles, big_heap }) => big_heap.is_some() || singles % 2 == 0,
            None => nim_sum(heaps.iter().copied()) != 0,
        }
    }

    fn largest_winning_take(&self, game: &Nim) -> Option<u64> {
        self.winning_moves(game).map(|win| win[1]).max()
    }
}

impl Formula<Nim> for Bouton {
    fn is_won(&self, game: &Nim) -> bool {
        self.are_heaps_won(game.heaps())
    }

    fn find_wins(&self, game: &Nim, sink: &mut MoveSink) {
        sink.extend(self.winning_moves(game));
    }

    /// In a lost position, the loser can always take one stone such that the only winning reply
    /// also takes one. So the game lasts one move for each stone that the first winning move
    /// leaves. Misère play is one move shorter, since the move into the endgame takes two stones.
    fn moves_left(&self, game: &Nim) -> Option<u128> {
        let shortened_by = u128::from(self.0.is_misere() && self.endgame(game.heaps()).is_none());
        let stones = game.size() - shortened_by;
        Some(self.largest_winning_take(game).map_or(stones, |take| stones + 1 - u128::from(take)))
    }

    /// The quickest wins are the ones that take most, for the reason given at `moves_left`.
    fn quickest_wins(&self, game: &Nim) -> Option<Vec<MoveArgs>> {
        let largest = self.largest_winning_take(game);
        Some(self.winning_moves(game).filter(|win| Some(win[1]) == largest).collect())
    }

    fn tricky_move(&self, game: &Nim) -> Option<MoveArgs> {
        self.move_without_an_easy_reply(game)
    }

    fn pile_value(&self, game: &Nim, heap: usize) -> Option<u64> {
        Some(game.heaps()[heap])
    }

    fn nim_sum(&self, game: &Nim) -> Option<u64> {
        Some(game.nim_sum())
    }
}

/// The values of Nim as a part of a sum: a heap's Grundy value is its size.
struct HeapSizes;

impl GrundyValues<Nim> for HeapSizes {
    fn pile_value(&self, game: &Nim, heap: usize) -> Option<u64> {
        Some(game.heaps()[heap])
    }

    fn find_moves_that_xor(&self, game: &Nim, change: u64, sink: &mut MoveSink) {
        for (heap, &size) in game.heaps().iter().enumerate() {
            if size ^ change < size {
                sink.push(MoveArgs::in_pile(heap, size - (size ^ change)));
            }
        }
    }

    fn steps_to_count(&self, game: &Nim) -> u128 {
        game.pile_count() as u128
    }
}

impl TameValues<Nim> for HeapSizes {
    fn tame_value(&self, game: &Nim) -> TameValue {
        TameValue::total(game.heaps().iter().copied().map(TameValue::of_a_nim_heap))
    }

    fn find_moves_to_misere_value(&self, game: &Nim, wanted: u64, sink: &mut MoveSink) {
        let values = game.heaps().iter().copied().map(TameValue::of_a_nim_heap);
        for (heap, target) in Target::in_each(values, wanted) {
            if let Some(stones @ 1..) = game.heaps()[heap].checked_sub(target.nim_heap()) {
                sink.push(MoveArgs::in_pile(heap, stones));
            }
        }
    }
}

impl Nim {
    pub fn nim_sum(&self) -> u64 {
        nim_sum(self.heaps().iter().copied())
    }
}

impl Solvable for Nim {
    fn grundy_values(&self, _: &mut Cache, _: &mut Budget) -> Solved<dyn GrundyValues<Self>> {
        Ok(Arc::new(HeapSizes))
    }

    fn table_spec(&self) -> TableSpec {
        one_heap_table(Self::NAME)
    }

    fn formula(&self, ending: Ending, _: &mut Cache, _: &mut Budget) -> OwnFormula<Self> {
        Some(Ok(Arc::new(Bouton(ending))))
    }

    fn tame_values(&self, _: &mut Cache, _: &mut Budget) -> MaybeTame<Self> {
        Ok(Some(Arc::new(HeapSizes)))
    }

    fn min_positions(&self) -> f64 {
        unordered_choices(self.heaps().iter().map(|size| size + 1))
    }

    fn min_search(&self) -> Tally {
        shrunk_heaps(self.heaps(), 1..=u64::MAX, |size| size as f64)
    }
}

/// The table for any game in which a single pile plays like a Nim heap.
pub fn one_heap_table(name: &str) -> TableSpec {
    TableSpec::new(name, |ending, _last, _budget| {
        let outcome = move |size| Some(Outcome::win_if(Bouton(ending).are_heaps_won(&[size])));
        Ok(if ending.is_misere() {
            RowSource::Outcomes(Box::new(outcome))
        } else {
            RowSource::Sizes
        })
    })
}
