//! Every game goes through the same tests, as whole positions.

mod ahead;
pub mod brute_force;
mod budget;
mod conditions;
mod conformance;
mod grids;
mod misere;
mod notation;
mod wording;
