//! A way to solve a whole position in misère play without a search.

use super::formula::PileWorth;
use super::move_sink::MoveSink;
use super::sum::GrundySum;
use crate::i18n::Message;
use crate::rules::Rules;

/// Answers at once about the parts of a start, and of every position that can follow it. Each
/// method is for those what the one of its name in [`Formula`](super::Formula) is for a game alone.
pub trait MisereTheory<G: Rules>: Send + Sync {
    fn is_won(&self, parts: &[G]) -> bool;

    /// Gives each with the index of its part.
    fn find_wins(&self, parts: &[G], sink: &mut MoveSink<(usize, G::Move)>);

    fn reason(&self, parts: &[G]) -> Message;

    fn pile_value(&self, parts: &[G], part: usize, pile: usize) -> Option<u64>;

    fn nim_sum(&self, parts: &[G]) -> Option<u64>;

    fn instead_of_the_nim_sum(&self, parts: &[G]) -> Option<Message>;

    fn pile_worth(&self) -> PileWorth;

    fn effort(&self, parts: &[G]) -> u128;

    /// The values of the parts, if they are what finds the winning moves.
    fn sum(&self) -> Option<&GrundySum<G>> {
        None
    }
}
