//! Saved games, progress and settings on disk. What goes into them is decided in the layers below.

mod autosave;
mod editing;
mod error;
mod first_try;
mod folders;
mod game_file;
mod games;
mod notes;
mod progress;
mod reading;
mod replacing;
mod rewording;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod turns;
mod writer;

pub use autosave::Autosave;
pub use error::FileError;
pub use folders::{Saving, Store};
pub use game_file::Saved;
pub use games::LastGame;
pub use saver::Saver;
pub use settings::{Colours, Settings, Speed};
