//! What games share in finding out who wins: values of sums, search, periods and the work budget.
//!
//! Everything here is generic over a game's [`Rules`](crate::rules::Rules). A game's own formula
//! is in its folder, and comes in through [`Solvable`].

mod cache;
mod formula;
mod found;
mod groups;
mod mistake;
mod outcome;
mod search;
mod sequence;
mod solvable;
mod sum;
mod table;
mod work;

pub use cache::Cache;
pub use formula::{Formula, PileWorth};
pub use found::Found;
pub use groups::{
    MOST_IN_GROUPS, fit_in_groups, group_names, groups_as_a_sum, groups_of, largest_group,
};
pub use mistake::{Cause, Mistake};
pub use outcome::Outcome;
pub use search::{Search, searched_reason};
pub use sequence::{Period, Recurrence, Sequence};
pub use solvable::{Solvable, Solved};
pub use sum::{Sum, Values, nim_sum};
pub use table::{Row, RowSource, Rows, Table, TableSpec, Unfinished};
pub use work::{Limit, Refusal, Work};
