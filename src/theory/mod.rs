//! What games share in finding out who wins: values of sums, misère play, search, periods and the
//! work budget.
//!
//! Everything here is generic over a game's [`Rules`](crate::rules::Rules). A game's own formula
//! is in its folder, and comes in through [`Solvable`].

mod cache;
mod formula;
mod found;
mod groups;
mod misere;
mod mistake;
mod outcome;
mod search;
mod sequence;
mod solvable;
mod sum;
mod table;
mod tame;
mod unsolved;
mod work;
mod worth;

pub use cache::{Cache, Solved};
pub use formula::{Formula, PileWorth};
pub use found::{Found, Need};
pub use groups::{
    MOST_IN_GROUPS, fit_in_groups, group_names, groups_as_a_sum, groups_of, largest_group,
};
pub use misere::MisereTheory;
pub use mistake::{Cause, Mistake};
pub use outcome::Outcome;
pub use search::{Search, searched_reason};
pub use sequence::{Entries, Period, Recurrence, Sequence};
pub use solvable::{IfTame, Solvable};
pub use sum::{Sum, Values, nim_sum};
pub use table::{Row, RowSource, Rows, Table, TableSpec, Unfinished};
pub use tame::{Tame, TameSum};
pub use unsolved::Unsolved;
pub use work::{BUDGET, Limit, Work};
pub use worth::{Goal, Worth};
