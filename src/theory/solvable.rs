//! The solutions that a game offers to the solver.

use std::sync::Arc;

use super::budget::Budget;
use super::cache::{Cache, Solved};
use super::error::SolveError;
use super::formula::Formula;
use super::grundy::GrundyValues;
use super::table::TableSpec;
use super::tally::Tally;
use super::tame::TameValues;
use crate::rules::{Ending, Rules};

/// The ways in which a game can be solved. `solver/mod.rs` shows which is used when.
///
/// Only the first two methods are required. Grundy values solve normal play, alone or in a sum, and
/// the search solves misère play. The others make larger positions possible.
///
/// Each method does its long work at once, for this position and all that can follow it. It pays
/// for that work from `budget`, and may keep its tables in `cache` for later positions.
pub trait Solvable: Rules {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>>;

    /// What `nimsum table` lists for this game.
    fn table_spec(&self) -> TableSpec;

    /// A quicker solution for when the game is not part of a sum, if there is one.
    fn formula(
        &self,
        _ending: Ending,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> OwnFormula<Self> {
        None
    }

    /// The values that solve misère sums, if every position that can follow this one is tame.
    fn tame_values(&self, _cache: &mut Cache, _budget: &mut Budget) -> MaybeTame<Self> {
        Ok(None)
    }

    /// A misère solution for any number of this game's heaps, if the game is not tame but one is
    /// known. It also solves a sum whose parts are all this game.
    fn misere_rule(&self, _cache: &mut Cache, _budget: &mut Budget) -> OwnFormula<Self> {
        None
    }

    /// Is called before a search, which assumes that moves are quick to list and cannot fail. A
    /// game for which that may be untrue checks it here, and refuses the position if need be.
    fn prepare_search(&self, _cache: &mut Cache, _budget: &mut Budget) -> Result<(), SolveError> {
        Ok(())
    }

    /// A lower bound on the positions that a search would visit, so that a hopeless search is
    /// refused before it starts.
    fn min_positions(&self) -> f64 {
        1.0
    }

    /// The same with the piles and the moves of those positions, which make up most of the cost.
    /// It must never count too many, or a search that fits the budget would be refused.
    fn min_search(&self) -> Tally {
        Tally { positions: self.min_positions(), ..Tally::ONE }
    }

    /// Whether the Grundy value is cheap enough for `analyze` to compute it as well, when a formula
    /// has already said who wins.
    fn is_value_quick(&self) -> bool {
        false
    }
}

/// The result of [`Solvable::tame_values`], which is `Ok(None)` for a game that is not tame.
pub type MaybeTame<G> = Result<Option<Arc<dyn TameValues<G>>>, SolveError>;

/// The result of [`Solvable::formula`], which is `None` if the game has none for this position.
pub type OwnFormula<G> = Option<Solved<dyn Formula<G>>>;
