//! Every game goes through the same tests, as whole positions.

pub mod brute_force;
mod budget;
mod chomp;
mod conditions;
mod conformance;
mod foresight;
mod grids;
mod misere;
mod rules;
