//! A game from its start to its recorded result: history, opponents, help used, and review.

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
pub use deal::{DealSize, deal, deal_for};
pub use game::Game;
pub use match_score::MatchScore;
pub use opponent::Opponent;
pub use player::{First, Player};
pub use presets::{Preset, presets};
pub use record::{GameResult, Record};
pub use review::Review;
pub use score::Score;
pub use session::{Hint, HintMode, Recorder, Session};
