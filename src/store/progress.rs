//! The learner's progress, in one file.

use std::path::PathBuf;

use super::error::FileError;
use super::folders::Store;
use super::turns::Turn;
use super::{reading, replacing};
use crate::coach::{Event, Progress};

/// Each version has only added keys, so an older file is read as it is.
const VERSION: u32 = 3;

impl Store {
    pub(super) fn progress_path(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    /// The file with the notes beside it. `noted` names all of those.
    pub fn progress(&self) -> Result<Progress, FileError> {
        // In this order, no note is missed that another copy takes in meanwhile.
        let (notes, path) = (self.notes(), self.progress_path());
        let mut progress: Progress = reading::parse(&path, &reading::read_text(&path)?, VERSION)?;
        let in_the_file = std::mem::take(&mut progress.noted);
        for (name, events) in notes {
            if !in_the_file.contains(&name) {
                events.iter().for_each(|event| progress.note(event));
            }
            progress.noted.push(name);
        }
        Ok(progress)
    }

    /// Adds to what the file holds now, which another running copy may have added to.
    pub(super) fn note(&self, event: Event) -> Result<(), FileError> {
        let turn = self.take_turn(&self.data)?;
        if !turn.is_ours() {
            self.leave_note(vec![event], None)?;
            return turn.end();
        }
        self.update_progress(&turn, Some(&event))
    }

    /// Takes in the notes and the event. It is for a turn that is ours.
    pub(super) fn update_progress(
        &self,
        _turn: &Turn,
        event: Option<&Event>,
    ) -> Result<(), FileError> {
        let mut progress = self.progress()?;
        event.into_iter().for_each(|event| progress.note(event));
        let fields = toml::to_string(&progress).expect("progress is valid TOML");
        replacing::write(&self.progress_path(), format!("version = {VERSION}\n{fields}"))?;
        progress.noted.iter().for_each(|name| self.remove_note(name));
        Ok(())
    }
}
