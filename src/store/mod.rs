//! Saved games, progress and settings on disk. What goes into them is decided in the layers below.

mod autosave;
mod error;
mod files;
mod folders;
mod games;
mod progress;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

pub use autosave::Autosave;
pub use error::FileError;
pub use folders::{Saving, Store};
pub use games::Saved;
pub use saver::Saver;
pub use settings::{Colours, Settings, Speed};
