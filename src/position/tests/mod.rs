//! Every game goes through the same tests, as whole positions.

mod ahead;
pub mod brute_force;
mod conformance;
mod notation;
mod wording;
