//! The learner's progress, in one file.

use std::path::PathBuf;

use super::error::FileError;
use super::folders::Store;
use super::lock::FolderLock;
use super::{atomic, read};
use crate::coach::{Event, Progress};

/// Each version has only added keys, so an older file is read as it is.
const VERSION: u32 = 3;

impl Store {
    pub(super) fn progress_path(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    /// Reads the progress file and applies the committed journal entries that it does not include
    /// yet. In the result, `noted` names every committed entry.
    pub fn progress(&self) -> Result<Progress, FileError> {
        // Read the journal first. If another copy merges and deletes an entry between the two
        // reads, the entry is then seen twice, which `noted` detects, instead of being missed.
        let (entries, path) = (self.committed_entries(), self.progress_path());
        let mut progress: Progress = read::parse(&path, &read::read_text(&path)?, VERSION)?;
        let in_the_file = std::mem::take(&mut progress.noted);
        for (name, events) in entries {
            if !in_the_file.contains(&name) {
                events.iter().for_each(|event| progress.apply(event));
            }
            progress.noted.push(name);
        }
        Ok(progress)
    }

    /// Adds an event to the progress file, which is read again because another copy may have
    /// changed it. If the folder cannot be locked, the event goes to the journal instead.
    pub(super) fn save_event(&self, event: Event) -> Result<(), FileError> {
        let lock = self.lock(&self.data)?;
        if !lock.is_held() {
            self.add_to_journal(vec![event], None)?;
            return lock.release();
        }
        self.update_progress(&lock, Some(&event))
    }

    /// Rewrites the progress file with the journal and `event` merged in, and then deletes the
    /// merged entries. The caller must hold the lock.
    pub(super) fn update_progress(
        &self,
        _lock: &FolderLock,
        event: Option<&Event>,
    ) -> Result<(), FileError> {
        let mut progress = self.progress()?;
        if let Some(event) = event {
            progress.apply(event);
        }
        let fields = toml::to_string(&progress).expect("progress is valid TOML");
        atomic::write(&self.progress_path(), format!("version = {VERSION}\n{fields}"))?;
        progress.noted.iter().for_each(|name| self.remove_journal_entry(name));
        Ok(())
    }
}
