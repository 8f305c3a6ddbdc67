//! Saved games: one small file each.

use std::fs;
use std::path::{Path, PathBuf};

use super::atomic::{self, StagedFile};
use super::error::FileError;
use super::folders::Store;
use super::game_file::{SavedGame, serialize_game};
use super::lock::FolderLock;
use super::read;
use crate::coach::Event;
use crate::play::Record;

/// A game's file, and what it held when this process last read or wrote it. A save compares the two
/// to avoid overwriting someone else's changes.
pub(super) struct FileSnapshot {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Whether the game was resumed from a file. Such a file may have the user's comments, so it is
    /// edited instead of being written from scratch.
    resumed: bool,
}

/// The largest file that [`Store::last_game`] reads. More would delay the first screen.
const MAX_PREVIEW_BYTES: u64 = 100_000;
/// The most files that [`Store::last_game`] looks through when there is no bookmark.
const MAX_PREVIEW_FILES: usize = 200;

/// The game played last, as the home screen previews it.
pub enum LastGame {
    Read(Box<SavedGame>),
    TooLarge,
}

impl Store {
    pub(super) fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The file that names the game saved last, so that it can be found without listing every game.
    fn bookmark_path(&self) -> PathBuf {
        self.data.join(".latest")
    }

    fn bookmarked_game(&self) -> Option<PathBuf> {
        let name = read::read_text(&self.bookmark_path()).ok()?;
        Some(self.games_folder().join(Path::new(name.trim()).file_name()?))
            .filter(|path| path.is_file())
    }

    /// The paths of all saved games, the most recently modified first.
    pub fn games(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.games_folder()).into_iter().flatten().flatten();
        let dated = entries
            .map(|entry| (entry.metadata().and_then(|about| about.modified()).ok(), entry.path()));
        let mut dated: Vec<_> =
            dated.filter(|(_, path)| path.extension().is_some_and(|end| end == "toml")).collect();
        dated.sort_unstable();
        dated.into_iter().rev().map(|(_, path)| path).collect()
    }

    /// The game played last. Returns `None` if there is none, if it cannot be read, or if finding
    /// it would take too long for the first screen.
    pub fn last_game(&self) -> Option<LastGame> {
        let among_few = || {
            let are_few = fs::read_dir(self.games_folder()).ok()?.nth(MAX_PREVIEW_FILES).is_none();
            if are_few { self.games().into_iter().next() } else { None }
        };
        let path = self.bookmarked_game().or_else(among_few)?;
        if fs::metadata(&path).ok()?.len() > MAX_PREVIEW_BYTES {
            return Some(LastGame::TooLarge);
        }
        Some(LastGame::Read(SavedGame::read(&path).ok()?.into()))
    }

    /// The most recent game for which `wanted` is true, and the errors of any unreadable files that
    /// were skipped before it.
    pub fn latest(
        &self,
        wanted: impl Fn(&SavedGame) -> bool,
    ) -> (Option<SavedGame>, Vec<FileError>) {
        let marked = self.bookmarked_game();
        let others = std::iter::once_with(|| self.games())
            .flatten()
            .filter(|path| Some(path) != marked.as_ref());
        let mut file_errors = Vec::new();
        let read =
            |path: PathBuf| SavedGame::read(&path).map_err(|error| file_errors.push(error)).ok();
        let found = marked.clone().into_iter().chain(others).filter_map(read).find(wanted);
        (found, file_errors)
    }

    /// Returns `None` if the file is outside the games folder. Such a file, perhaps sent by a
    /// friend, must never be overwritten.
    pub(super) fn snapshot_of(&self, saved: &SavedGame) -> Option<FileSnapshot> {
        let path = fs::canonicalize(&saved.path).ok()?;
        let is_own = path.parent()? == fs::canonicalize(self.games_folder()).ok()?;
        is_own.then(|| FileSnapshot { path, bytes: saved.bytes.clone(), resumed: true })
    }

    /// Writes the game to the file in `snapshot`, and updates `snapshot`. A new file is used if the
    /// game has none yet, or if someone else has changed it. `events`, such as the game's result,
    /// count towards the progress from the moment that the file is replaced.
    pub(super) fn save_game(
        &self,
        snapshot: &mut Option<FileSnapshot>,
        record: &Record,
        events: Vec<Event>,
    ) -> Result<(), FileError> {
        let original = snapshot.as_ref().filter(|snapshot| snapshot.resumed);
        let bytes =
            serialize_game(record, original.map(|snapshot| (&*snapshot.path, &*snapshot.bytes)))?;
        let (resumed, lock) = (original.is_some(), self.lock(&self.data)?);
        let untouched = |snapshot: &&FileSnapshot| {
            read::read_bytes(&snapshot.path).is_ok_and(|now| now.as_ref() == Some(&snapshot.bytes))
        };
        let path = snapshot
            .as_ref()
            .filter(untouched)
            .map_or_else(|| self.new_game_path(record, &lock), |snapshot| snapshot.path.clone());
        // Errors are returned only after both writes have been tried, so that the game is saved
        // even if its events cannot be, and the other way round.
        let staged = StagedFile::new(&path, &bytes);
        let has_events = !events.is_empty();
        let journalled =
            if has_events { self.add_to_journal(events, staged.as_ref().ok()) } else { Ok(()) };
        staged?.commit()?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        *snapshot = Some(FileSnapshot { path, bytes, resumed });
        if !self.bookmarked_game().is_some_and(|marked| marked.ends_with(&name)) {
            atomic::write(&self.bookmark_path(), &name)?;
        }
        journalled?;
        if has_events && lock.is_held() {
            self.update_progress(&lock, None)?;
        }
        lock.release()
    }

    fn new_game_path(&self, record: &Record, lock: &FolderLock) -> PathBuf {
        let time = record.began.strftime("%Y-%m-%d-%H%M%S");
        // Without the lock, another copy could pick the same name at the same moment, so add the
        // process id.
        let own = if lock.is_held() { String::new() } else { format!("-{}", std::process::id()) };
        let stem = format!("{time}-{}{own}", record.start.kind().name());
        let suffixes =
            [String::new()].into_iter().chain((2u64..).map(|number| format!("-{number}")));
        let mut paths =
            suffixes.map(|suffix| self.games_folder().join(format!("{stem}{suffix}.toml")));
        paths.find(|path| fs::symlink_metadata(path).is_err()).expect("the names never run out")
    }
}
