//! [`Store`], and the choice of the folders that it uses.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use etcetera::BaseStrategy;

/// Whether anything is written to disk. `--no-save` turns it off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    On,
    /// Nothing is written, but existing files are still read.
    Off,
}

/// The folders of one user. Each kind of file adds its own methods for reading and writing, and
/// nothing is created until there is something to write.
#[derive(Debug, Clone)]
pub struct Store {
    pub(super) data: PathBuf,
    pub(super) config: PathBuf,
    pub(super) saving: Saving,
    /// Set by [`Self::stop_waiting`], so that writes do not wait for a lock that another copy
    /// holds. Clones share it.
    pub(super) skip_lock_wait: Arc<AtomicBool>,
}

impl Store {
    pub fn in_folder(home: &Path, saving: Saving) -> Self {
        Self { data: home.into(), config: home.into(), saving, skip_lock_wait: Arc::default() }
    }

    /// The folder that `NIMSUM_HOME` names, or else the platform's usual ones.
    pub fn open(saving: Saving) -> Self {
        if let Some(home) = std::env::var_os("NIMSUM_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folder(home.as_ref(), saving);
        }
        match etcetera::choose_base_strategy() {
            Ok(base) => Self {
                config: base.config_dir().join("nimsum"),
                ..Self::in_folder(&base.data_dir().join("nimsum"), saving)
            },
            Err(_) => Self::in_folder(".nimsum".as_ref(), saving),
        }
    }
}
