//! The screens. Only the router knows more than one of them.

mod choose_drills;
mod daily;
mod editor;
mod exam_report;
mod exercise;
mod help;
mod home;
mod match_card;
mod more_games;
mod past_games;
mod play;
mod progress;
mod review;
mod router;
mod rush_report;
mod settings;
mod setup;
mod solving;
mod try_moves;

pub use help::HelpScreen;
pub use home::HomeScreen;
pub use router::open;
