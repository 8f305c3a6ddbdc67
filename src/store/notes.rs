//! Events that wait beside the progress file, each batch in a file of its own.
//!
//! A note needs no turn, so nothing is lost while another copy has the lock. And it can be tied to
//! a game's staged file: the one rename that saves the game as finished then also counts its
//! result.

use std::collections::BTreeSet;
use std::fs;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::error::FileError;
use super::folders::Store;
use super::reading;
use super::replacing::{
    self, Staged, files_named, folder_of, stale_files, stale_unnamed_files, target_of,
};
use crate::coach::Event;

const VERSION: u32 = 1;
const PREFIX: &str = ".progress-";
const SUFFIX: &str = ".toml";

#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    /// A temporary file among the games. While it is there, the events have not happened.
    staged: Option<String>,
    events: Vec<Event>,
}

impl Store {
    pub(super) fn leave_note(
        &self,
        events: Vec<Event>,
        game: Option<&Staged>,
    ) -> Result<(), FileError> {
        let note = Note { version: VERSION, staged: game.map(Staged::name), events };
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let name = format!("{PREFIX}{now:020}-{:08x}{SUFFIX}", rand::random::<u32>());
        replacing::write(
            &self.data.join(name),
            toml::to_string(&note).expect("a note is valid TOML"),
        )
    }

    /// Oldest first. One that cannot be read, as from a newer release, is left alone.
    fn every_note(&self) -> impl Iterator<Item = (String, Note)> {
        files_named(&self.data, PREFIX, SUFFIX).into_iter().filter_map(|name| {
            let path = self.data.join(&name);
            Some((name, reading::parse(&path, &reading::read_text(&path).ok()?, VERSION).ok()?))
        })
    }

    /// The names and events of those that count.
    pub(super) fn notes(&self) -> Vec<(String, Vec<Event>)> {
        let waits = |staged: &String| self.games_folder().join(staged).exists();
        let notes = self.every_note().filter(|(_, note)| !note.staged.as_ref().is_some_and(waits));
        notes.map(|(name, note)| (name, note.events)).collect()
    }

    pub(super) fn remove_note(&self, name: &str) {
        let _ = fs::remove_file(self.data.join(name));
    }

    /// Removes what a killed copy has left half done. A note goes before the file that it waits
    /// for.
    pub(super) fn tidy(&self) {
        stale_unnamed_files(&self.games_folder()).for_each(|path| drop(fs::remove_file(path)));
        let linked = [self.progress_path(), self.settings_path()]
            .map(|path| folder_of(&target_of(&path)).to_owned());
        for folder in
            BTreeSet::from_iter([self.games_folder(), self.data.clone()].into_iter().chain(linked))
        {
            for stale in stale_files(&folder) {
                let tied =
                    self.every_note().filter(|(_, note)| note.staged.as_ref() == Some(&stale));
                tied.for_each(|(name, _)| self.remove_note(&name));
                let _ = fs::remove_file(folder.join(stale));
            }
        }
    }
}
