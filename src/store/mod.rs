//! Saved games, progress and settings on disk. `docs/files.md` describes the files.
//!
//! A [`Store`] knows the folders and reads from them. All writes go through a [`Saver`]. A game is
//! saved like this:
//!
//! 1. After each move, the session passes its record to [`Autosave`], which queues a job with the
//!    [`Saver`].
//! 2. A background thread (`writer.rs`) runs the job, which calls `Store::save_game` (`games.rs`).
//! 3. `save_game` turns the record into TOML (`game_file.rs`), locks the folder (`lock.rs`), writes
//!    a temporary file and renames it over the game's file (`atomic.rs`).
//! 4. If the game has ended, its result is added to the journal just before that rename
//!    (`journal.rs`), and merged into the progress file after it (`progress.rs`).
//!
//! In these modules, a "copy" is another running process of this program that uses the same
//! folders.

mod atomic;
mod autosave;
mod daily;
mod edit;
mod error;
mod folders;
mod game_file;
mod games;
mod journal;
mod lock;
mod progress;
mod read;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod toml_error;
mod writer;

pub use atomic::export;
pub use autosave::Autosave;
pub use error::FileError;
pub use folders::{Saving, Store};
pub use game_file::SavedGame;
pub use games::LastGame;
pub use saver::Saver;
pub use settings::{Colours, Settings, Speed};
