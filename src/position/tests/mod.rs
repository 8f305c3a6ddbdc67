//! Every game goes through the same tests, as whole positions.

mod ahead;
mod brute_force;
mod conformance;
mod notation;
mod wording;
