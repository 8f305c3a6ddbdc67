//! What a game must provide to be solved.

use std::sync::Arc;

use super::budget::Budget;
use super::cache::{Cache, Solved};
use super::error::SolveError;
use super::formula::Formula;
use super::sum::GrundyValues;
use super::table::TableSpec;
use super::tame::TameValues;
use crate::rules::{Ending, Rules};

/// A game's theory. Its [`GrundyValues`] are enough: they solve it alone and in sums, and the search
/// covers misère play. The rest lifts the limits of both.
pub trait Solvable: Rules {
    /// The Grundy values of this state and of all that can follow it.
    fn values(&self, cache: &mut Cache, budget: &mut Budget) -> Solved<dyn GrundyValues<Self>>;

    /// The same with what misère play needs, if all those states are tame.
    fn tame_values(&self, _cache: &mut Cache, _budget: &mut Budget) -> MaybeTame<Self> {
        Ok(None)
    }

    /// A quicker way to play from this state when it is the whole game, if there is one.
    fn formula(
        &self,
        _ending: Ending,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> Option<Solved<dyn Formula<Self>>> {
        None
    }

    /// For a game that is not tame: a rule for misère play with any number of its piles, if one is
    /// known. It also solves a sum of this game with itself.
    fn misere_rule(
        &self,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> Option<Solved<dyn Formula<Self>>> {
        None
    }

    /// The search takes moves to be quick and safe to list. Where they may not be, this checks
    /// them all and pays for that first.
    fn check_moves(&self, _cache: &mut Cache, _budget: &mut Budget) -> Result<(), SolveError> {
        Ok(())
    }

    /// How many positions a search must visit at least, so that a hopeless one is not begun.
    fn fewest_positions(&self) -> f64 {
        1.0
    }

    /// Whether the Grundy value is worth finding when a formula has told the outcome without it.
    fn is_value_quick(&self) -> bool {
        false
    }

    /// What `nimsum table` lists for this game's rule.
    fn table_spec(&self) -> TableSpec;
}

pub type MaybeTame<G> = Result<Option<Arc<dyn TameValues<G>>>, SolveError>;
