//! A game from its start to its recorded result.
//!
//! A [`Record`] is what is saved. A [`Game`] is a record being played, with undo and the computer's
//! replies. A [`Session`] is a game that counts: it notes any help used, and has the game saved.

mod challenge;
mod deal;
mod game;
mod match_score;
mod opponent;
mod player;
mod presets;
mod record;
mod review;
mod score;
mod session;
#[cfg(test)]
mod tests;

pub use challenge::{Challenge, DAILY_GAMES};
pub use deal::{DealSize, Dealer, deal_for, random_position};
pub use game::Game;
pub use match_score::MatchScore;
pub use opponent::Opponent;
pub use player::{First, Player};
pub use presets::{Preset, presets};
pub use record::{GameResult, Record};
pub use review::Review;
pub use score::Score;
pub use session::{Hint, HintMode, Recorder, Session};
