//! Saved games, progress and settings on disk.

mod autosave;
mod files;
mod games;
mod progress;
mod saver;
mod settings;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use autosave::Autosave;
pub use files::Trouble;
pub use games::Saved;
pub use saver::Saver;
pub use settings::{Colours, Settings, Speed};

/// Where things are kept. Nothing is created until there is something to write.
#[derive(Debug, Clone)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
    /// With `--no-save`, what is there is still read.
    saving: bool,
}

impl Store {
    pub fn in_folder(home: &Path, saving: bool) -> Self {
        Self { data: home.into(), config: home.into(), saving }
    }

    pub fn is_saving(&self) -> bool {
        self.saving
    }

    /// The folder that `NIMSUM_HOME` names, or else the platform's usual ones.
    pub fn open(saving: bool) -> Self {
        if let Some(home) = std::env::var_os("NIMSUM_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folder(home.as_ref(), saving);
        }
        match etcetera::choose_base_strategy() {
            Ok(base) => Self {
                data: base.data_dir().join("nimsum"),
                config: base.config_dir().join("nimsum"),
                saving,
            },
            Err(_) => Self::in_folder(".nimsum".as_ref(), saving),
        }
    }
}
