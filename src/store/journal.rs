//! The journal: progress events that have not been merged into the progress file yet.
//!
//! Each entry is a file of its own beside the progress file. Adding one needs no lock, so nothing
//! is lost while another copy holds the lock.
//!
//! An entry can also name a game's staged file, and is then *committed* only once that file is
//! gone. The rename that saves a finished game thus commits its result too, and a crash cannot
//! leave one without the other.

use std::collections::BTreeSet;
use std::fs;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::atomic::{
    self, StagedFile, files_named, folder_of, resolve_links, stale_files, stale_legacy_files,
};
use super::error::FileError;
use super::folders::Store;
use super::read;
use crate::coach::Event;

const VERSION: u32 = 1;
const PREFIX: &str = ".progress-";
const SUFFIX: &str = ".toml";

#[derive(Serialize, Deserialize)]
struct JournalEntry {
    version: u32,
    /// The name of a staged file in the games folder. The events are ignored while it exists.
    staged: Option<String>,
    events: Vec<Event>,
}

impl Store {
    /// Writes an entry. If `game` is given, the entry counts only once `game` is committed.
    pub(super) fn add_to_journal(
        &self,
        events: Vec<Event>,
        game: Option<&StagedFile>,
    ) -> Result<(), FileError> {
        let entry = JournalEntry { version: VERSION, staged: game.map(StagedFile::name), events };
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let name = format!("{PREFIX}{now:020}-{:08x}{SUFFIX}", rand::random::<u32>());
        atomic::write(
            &self.data.join(name),
            toml::to_string(&entry).expect("an entry is valid TOML"),
        )
    }

    /// All entries with their file names, oldest first. An unreadable one, such as one from a newer
    /// release, is skipped and left on disk.
    fn journal_entries(&self) -> impl Iterator<Item = (String, JournalEntry)> {
        files_named(&self.data, PREFIX, SUFFIX).into_iter().filter_map(|name| {
            let path = self.data.join(&name);
            Some((name, read::parse(&path, &read::read_text(&path).ok()?, VERSION).ok()?))
        })
    }

    /// The file names and events of the entries that are not waiting for a staged game.
    pub(super) fn committed_entries(&self) -> Vec<(String, Vec<Event>)> {
        let is_uncommitted = |staged: &String| self.games_folder().join(staged).exists();
        let entries = self
            .journal_entries()
            .filter(|(_, entry)| !entry.staged.as_ref().is_some_and(is_uncommitted));
        entries.map(|(name, entry)| (name, entry.events)).collect()
    }

    pub(super) fn remove_journal_entry(&self, name: &str) {
        let _ = fs::remove_file(self.data.join(name));
    }

    /// Deletes the temporary files that killed copies left behind. An entry that waits for such a
    /// file is deleted first, since deleting the file would otherwise commit it.
    pub(super) fn clean_up(&self) {
        stale_legacy_files(&self.games_folder()).for_each(|path| drop(fs::remove_file(path)));
        let linked = [self.progress_path(), self.settings_path()]
            .map(|path| folder_of(&resolve_links(&path)).to_owned());
        for folder in
            BTreeSet::from_iter([self.games_folder(), self.data.clone()].into_iter().chain(linked))
        {
            for stale in stale_files(&folder) {
                let tied = self
                    .journal_entries()
                    .filter(|(_, entry)| entry.staged.as_ref() == Some(&stale));
                tied.for_each(|(name, _)| self.remove_journal_entry(&name));
                let _ = fs::remove_file(folder.join(stale));
            }
        }
    }
}
