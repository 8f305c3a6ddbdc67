//! The learner's progress, in one file.

use std::path::PathBuf;

use super::error::FileError;
use super::files;
use super::folders::Store;
use crate::coach::{Event, Progress};

/// Version 2 only added keys, so a file of version 1 is read as it is.
const VERSION: u32 = 2;

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    pub fn progress(&self) -> Result<Progress, FileError> {
        let path = self.progress_path();
        files::parse(&path, &files::read(&path)?.unwrap_or_default(), VERSION)
    }

    /// Adds to what the file holds now, which another running copy may have added to.
    pub(super) fn note(&self, event: &Event) -> Result<(), FileError> {
        let _lock = files::lock(&self.data)?;
        let mut progress = self.progress()?;
        progress.note(event);
        let fields = toml::to_string(&progress).expect("progress is valid TOML");
        files::write(&self.progress_path(), &format!("version = {VERSION}\n{fields}"))
    }
}
