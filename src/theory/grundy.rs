//! Normal play by the Sprague-Grundy theorem. Every part of a position acts like a Nim heap whose
//! size is its Grundy value, and the whole is lost exactly when the nim-sum of the values is 0.

use std::any::Any;
use std::sync::Arc;

use super::budget::Budget;
use super::error::SolveError;
use super::move_sink::MoveSink;
use crate::rules::{MoveArgs, Rules};

const STEPS_PER_MOVE_TRIED: u128 = 40;

/// The XOR of the values.
pub fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

/// Tries every move, and pushes in numeric order the ones that leave a position that `fits`.
pub fn find_by_trying<G: Rules>(game: &G, fits: impl Fn(&G) -> bool, sink: &mut MoveSink) {
    sink.push_sorted(game.moves().filter(|&each| fits(&game.after(each))).collect());
}

/// The Grundy values of one game, for a start and every position that can follow it.
///
/// Only [`Self::pile_value`] is required.
pub trait GrundyValues<G: Rules>: Any + Send + Sync {
    /// What a pile adds to the game's value, or `None` if it adds nothing, like an even stair. A
    /// game whose piles affect each other gives its whole value for pile 0.
    fn pile_value(&self, game: &G, pile: usize) -> Option<u64>;

    fn value(&self, game: &G) -> u64 {
        nim_sum((0..game.pile_count()).filter_map(|pile| self.pile_value(game, pile)))
    }

    /// Pushes, in numeric order, the moves that turn the game's value into `value ^ change`. With
    /// the nim-sum of the whole position as `change`, these are the winning moves. `change` is
    /// never 0. The default tries every move, so a game with huge piles must override it.
    fn find_moves_that_xor(&self, game: &G, change: u64, sink: &mut MoveSink) {
        let wanted = self.value(game) ^ change;
        find_by_trying(game, |next| self.value(next) == wanted, sink);
    }

    /// Roughly how many steps [`Self::find_moves_that_xor`] takes to count all such moves.
    fn steps_to_count(&self, game: &G) -> u128 {
        STEPS_PER_MOVE_TRIED * game.total_moves()
    }

    /// Whether the values are known through a proved period. The first winning moves are then quick
    /// to find, so the position is not refused even if counting all of them would take too long.
    fn is_periodic(&self, _game: &G) -> bool {
        false
    }

    /// Only for the adapter in `games/any_solution.rs`, which returns the values that it wraps.
    fn wrapped(&self) -> Option<&dyn Any> {
        None
    }
}

/// The Grundy values of each part of a position, in order. A game alone is a sum of one part.
pub struct GrundySum<G: Rules>(pub Vec<Arc<dyn GrundyValues<G>>>);

impl<G: Rules> GrundySum<G> {
    pub fn part_values(&self, parts: &[G]) -> impl Iterator<Item = u64> {
        self.0.iter().zip(parts).map(|(values, part)| values.value(part))
    }

    pub fn value(&self, parts: &[G]) -> u64 {
        nim_sum(self.part_values(parts))
    }

    /// Pushes every winning move in numeric order, each with the index of its part. `value` must be
    /// the result of [`Self::value`], which the caller often has already.
    pub fn find_wins(&self, parts: &[G], value: u64, sink: &mut MoveSink<(usize, MoveArgs)>) {
        for (index, (values, part)) in self.0.iter().zip(parts).enumerate() {
            if value == 0 || sink.has_enough() {
                return;
            }
            sink.map(|win| (index, win), |sink| values.find_moves_that_xor(part, value, sink));
        }
    }

    pub fn steps_to_count(&self, parts: &[G]) -> u128 {
        self.0.iter().zip(parts).map(|(values, part)| values.steps_to_count(part)).sum()
    }

    /// Refuses a position whose winning moves would take more than the budget to find.
    pub fn check_wins_can_be_found(&self, parts: &[G], budget: &Budget) -> Result<(), SolveError> {
        let unproved = self.0.iter().zip(parts).filter(|(values, part)| !values.is_periodic(part));
        budget.foresee(unproved.map(|(values, part)| values.steps_to_count(part)).sum(), 0)
    }
}
