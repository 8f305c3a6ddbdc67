//! Whole positions: reading them, adding games together, choosing a theory, and putting all of
//! that into words. The library's public types are here.

mod ahead;
mod analysis;
pub mod as_text;
mod chart;
mod dealing;
mod joined;
mod judged;
mod kind;
mod method;
mod mistakes;
mod moves;
mod phrases;
mod reading;
mod reasons;
mod refusal;
mod rules_in_words;
mod solver;
mod state;
mod strategy;
#[cfg(test)]
pub mod tests;
mod tips;
mod wins;

pub use analysis::{Analysis, analyze};
pub use chart::Chart;
pub use judged::Replay;
pub use kind::PositionKind;
pub use moves::{Move, PileId};
pub use phrases::MovePhrase;
pub use refusal::Refusal;
pub use solver::Solver;
pub use state::Position;
pub use strategy::{Strategy, least};
pub use tips::{TipStep, where_to_look};
