//! Nim and its family, solved exactly: read a [`Position`], play a [`Move`], and [`analyze`] it.
//!
//! ```
//! use nimsum::{Outcome, Position, analyze};
//!
//! let start: Position = "count 12 step=3 blocked=2,4,5,8,11,12".parse()?;
//! let best = analyze(&start, 1)?.winning_moves()[0];
//! assert_eq!(best.to_string(), "1");
//! assert_eq!(analyze(&start.play(best)?, 1)?.outcome(), Outcome::Loss);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `nimsum` program in the same package plays and teaches these games in a terminal.

#![warn(missing_docs)]

mod cli;
mod coach;
mod explain;
mod games;
mod i18n;
mod judge;
mod play;
mod position;
mod rules;
mod solver;
#[cfg(test)]
mod source_tests;
mod store;
#[cfg(test)]
mod testing;
mod theory;
mod tui;

#[doc(hidden)]
pub use cli::run;
pub use explain::{Analysis, Refusal, analyze};
pub use position::{Move, Position};
pub use rules::{IllegalMove, ParseError};
pub use theory::Outcome;
