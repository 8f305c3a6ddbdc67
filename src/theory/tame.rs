//! Misère play without a search, for tame games and their sums. [`TameValue`] has the theory.

use std::sync::Arc;

use super::formula::Formula;
use super::grundy::{GrundySum, GrundyValues, find_by_trying};
use super::move_sink::MoveSink;
use super::tame_value::{TameValue, Target};
use crate::rules::{MoveArgs, Rules};

/// The values of a tame game, for a start and every position that can follow it.
pub trait TameValues<G: Rules>: GrundyValues<G> {
    fn tame_value(&self, game: &G) -> TameValue;

    /// Pushes, in numeric order, the moves that leave the misère value `wanted`, which is 0 or 1.
    /// The default tries every move.
    fn find_moves_to_misere_value(&self, game: &G, wanted: u64, sink: &mut MoveSink) {
        find_by_trying(game, |next| self.tame_value(next).misere_value() == wanted, sink);
    }
}

/// The tame values of a game, put together from its Grundy values and its misère outcomes.
///
/// That is enough for any game that is known to be tame. A position is a swap if it has the value 0
/// and yet wins in misère play, or has the value 1 and yet loses.
pub struct TameByOutcome<G: Rules> {
    pub normal: Arc<dyn GrundyValues<G>>,
    pub misere: Arc<dyn Formula<G>>,
}

impl<G: Rules> GrundyValues<G> for TameByOutcome<G> {
    fn pile_value(&self, game: &G, pile: usize) -> Option<u64> {
        self.normal.pile_value(game, pile)
    }

    fn find_moves_that_xor(&self, game: &G, change: u64, sink: &mut MoveSink) {
        self.normal.find_moves_that_xor(game, change, sink);
    }

    fn steps_to_count(&self, game: &G) -> u128 {
        self.normal.steps_to_count(game)
    }
}

impl<G: Rules> TameValues<G> for TameByOutcome<G> {
    fn tame_value(&self, game: &G) -> TameValue {
        let value = self.value(game);
        TameValue { value, is_swap: value <= 1 && self.misere.is_won(game) == (value == 0) }
    }

    /// A misère value of 0 or 1 needs a Grundy value of 0 or 1, so only those moves are looked at.
    fn find_moves_to_misere_value(&self, game: &G, wanted: u64, sink: &mut MoveSink) {
        let value = self.value(game);
        let changes = [value, value ^ 1].into_iter().filter(|&change| change != 0);
        let candidates = changes
            .flat_map(|change| MoveSink::all(|sink| self.find_moves_that_xor(game, change, sink)));
        let fits = |&each: &MoveArgs| self.tame_value(&game.after(each)).misere_value() == wanted;
        sink.push_sorted(candidates.filter(fits).collect());
    }
}

/// Solves a sum of tame games in misère play.
pub struct TameSum<G: Rules> {
    /// The values of each part, in order.
    pub tame: Vec<Arc<dyn TameValues<G>>>,
    /// The same values as normal play sees them.
    pub normal: GrundySum<G>,
}

impl<G: Rules> TameSum<G> {
    pub fn new(tame: Vec<Arc<dyn TameValues<G>>>) -> Self {
        Self { normal: GrundySum(tame.iter().map(|part| part.clone() as _).collect()), tame }
    }

    pub fn part_values(&self, parts: &[G]) -> impl Iterator<Item = TameValue> {
        self.tame.iter().zip(parts).map(|(tame, part)| tame.tame_value(part))
    }

    pub fn is_won(&self, parts: &[G]) -> bool {
        TameValue::total(self.part_values(parts)).misere_value() != 0
    }

    /// Pushes every winning move in numeric order, each with the index of its part.
    pub fn find_wins(&self, parts: &[G], sink: &mut MoveSink<(usize, MoveArgs)>) {
        let values: Vec<_> = self.part_values(parts).collect();
        for (index, target) in Target::in_each(values.iter().copied(), 0) {
            let (tame, part) = (&self.tame[index], &parts[index]);
            sink.map(
                |win| (index, win),
                |sink| match target {
                    Target::Value(value) => {
                        tame.find_moves_that_xor(part, value ^ values[index].value, sink)
                    }
                    Target::MisereValue(value) => {
                        tame.find_moves_to_misere_value(part, value, sink)
                    }
                },
            );
            if sink.has_enough() {
                return;
            }
        }
    }
}
