//! The mathematics that games share: Grundy values, misère play, search, periods and tables.
//!
//! Nothing here names a game. A game offers its own solutions through [`Solvable`], and `solver`
//! chooses among them.

mod budget;
mod cache;
mod error;
mod formula;
mod grundy;
mod guess;
mod mex;
mod move_sink;
mod outcome;
mod search;
mod sequence;
mod solvable;
mod table;
mod tally;
mod tame;
mod tame_value;

pub use budget::{Budget, BudgetLimit, STEP_LIMIT};
pub use cache::{Cache, Solved};
pub use error::SolveError;
pub use formula::Formula;
pub use grundy::{GrundySum, GrundyValues, nim_sum};
pub use guess::Guess;
pub use mex::MexTable;
pub use move_sink::{Demand, MoveSink};
pub use outcome::Outcome;
pub use search::Search;
pub use sequence::{Entries, Period, Recurrence, Sequence};
pub use solvable::{MaybeTame, OwnFormula, Solvable};
pub use table::{RowSource, Rows, Table, TableEntry, TableError, TableSpec};
pub use tally::Tally;
pub use tame::{TameByOutcome, TameSum, TameValues};
pub use tame_value::{TameValue, Target};
