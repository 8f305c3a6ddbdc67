//! A game that its player writes: `rule [25,7] to=(…)`.
//!
//! Its moves are listed, as a small game's are, but it is no `SmallGame`. That trait is for piles of
//! a few pieces whose moves are cheap and certain. Here a pile may hold 10^18, and listing its moves
//! may overflow or never end, so it has to happen under the budget. The language of rules is in
//! `rules/move_rule`, and `values.rs` says who wins.

mod definition;
mod named;
mod pile_map;
mod rules;
mod solution;
mod values;

pub use crate::rules::RulePiles;
