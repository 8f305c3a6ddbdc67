//! What a game must provide to be solved.

use std::sync::Arc;

use super::cache::Cache;
use super::formula::Formula;
use super::sum::Values;
use super::table::TableSpec;
use super::work::{Refusal, Work};
use crate::rules::{Ending, Rules};
use crate::words::Message;

/// The result of work that may be refused, shared by all who ask about it.
pub type Solved<T> = Result<Arc<T>, Refusal>;

/// A game's theory. Its [`Values`] are enough: they solve it alone and in sums, and the search
/// covers misère play. A [`Formula`] lifts the limits of both.
pub trait Solvable: Rules {
    /// The Grundy values of this state and of all that can follow it.
    fn values(&self, cache: &mut Cache, work: &mut Work) -> Solved<dyn Values<Self>>;

    /// A quicker way to play from this state when it is the whole game, if there is one.
    fn formula(
        &self,
        _ending: Ending,
        _cache: &mut Cache,
        _work: &mut Work,
    ) -> Option<Solved<dyn Formula<Self>>> {
        None
    }

    /// Whether the Grundy value is worth finding when a formula has told the outcome without it.
    fn is_value_quick(&self) -> bool {
        false
    }

    /// What `nimsum table` lists for this game's rule, or why it has no table.
    fn table_spec(&self) -> Result<TableSpec, Message>;
}
