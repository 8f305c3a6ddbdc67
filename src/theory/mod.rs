//! What games share in finding out who wins: values of sums, misère play, search, periods and the
//! work budget.
//!
//! Everything here is generic over a game's [`Rules`](crate::rules::Rules). A game's own formula
//! is in its folder, and comes in through [`Solvable`].

mod budget;
mod cache;
mod error;
mod formula;
mod groups;
mod misere;
mod mistake;
mod move_sink;
mod outcome;
mod search;
mod sequence;
mod solvable;
mod sum;
mod table;
mod tame;
mod tame_value;

pub use budget::{Budget, BudgetLimit, STEP_LIMIT};
pub use cache::{Cache, Solved};
pub use error::SolveError;
pub use formula::{Formula, PileWorth};
pub use groups::{
    MOST_IN_GROUPS, fit_in_groups, group_names, groups_as_a_sum, groups_of, largest_group,
};
pub use misere::MisereTheory;
pub use mistake::{Mistake, MistakeKind};
pub use move_sink::{Demand, MoveSink};
pub use outcome::Outcome;
pub use search::{Search, searched_reason};
pub use sequence::{Entries, Period, Recurrence, Sequence};
pub use solvable::{MaybeTame, Solvable};
pub use sum::{GrundySum, GrundyValues, nim_sum};
pub use table::{RowSource, Rows, Table, TableEntry, TableSpec, Unfinished};
pub use tame::{TameSum, TameValues};
pub use tame_value::{TameValue, Target};
