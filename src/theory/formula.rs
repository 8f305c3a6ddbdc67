//! A game's own solution for when it is played alone.

use std::any::Any;

use super::move_sink::MoveSink;
use crate::rules::{MoveArgs, Rules};

/// Says who wins one game, for one ending, without a search. It is made for a start, and answers
/// for every position that can follow. It may be a true formula or a table that was filled for it.
///
/// Only the first two methods are required.
pub trait Formula<G: Rules>: Any + Send + Sync {
    /// Whether the player to move can force a win.
    fn is_won(&self, game: &G) -> bool;

    /// Pushes every winning move, in numeric order.
    fn find_wins(&self, game: &G, sink: &mut MoveSink);

    /// How many moves both sides make in all, when the winner hurries and the loser stalls.
    fn moves_left(&self, _game: &G) -> Option<u128> {
        None
    }

    /// The winning moves that end the game soonest, if they can be found without comparing all.
    fn quickest_wins(&self, _game: &G) -> Option<Vec<MoveArgs>> {
        None
    }

    /// A move in a lost position that is hard for a person to answer. The `tricky` opponent adds it
    /// to the moves that it samples, since a sample of a huge position would miss it.
    fn tricky_move(&self, _game: &G) -> Option<MoveArgs> {
        None
    }

    /// The Grundy value of one pile, if the formula works by such values.
    fn pile_value(&self, _game: &G, _pile: usize) -> Option<u64> {
        None
    }

    /// The nim-sum of the piles' values, if the formula works by such values.
    fn nim_sum(&self, _game: &G) -> Option<u64> {
        None
    }

    /// Only for the adapter in `games/any_solution.rs`, which returns the formula that it wraps.
    fn wrapped(&self) -> Option<&dyn Any> {
        None
    }
}
