//! Saved games: one small file each.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::folders::Store;
use super::game_file::{Saved, written};
use super::reading;
use super::replacing::{self, Staged};
use super::turns::Turn;
use crate::coach::Event;
use crate::play::Record;

/// A game's file, and what it held when this copy of the program last read or wrote it.
pub(super) struct Slot {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Whether it was there before, and so may have been written by hand.
    resumed: bool,
}

/// A larger file, or a longer list of them, would hold up the first screen.
const LARGEST_TO_GLANCE_AT: u64 = 100_000;
const MOST_TO_GLANCE_AT: usize = 200;

pub enum LastGame {
    Read(Box<Saved>),
    TooLarge,
}

impl Store {
    pub(super) fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Names the game saved last, so that finding it does not take a look at every file.
    fn bookmark(&self) -> PathBuf {
        self.data.join(".latest")
    }

    fn marked_game(&self) -> Option<PathBuf> {
        let name = reading::read_text(&self.bookmark()).ok()?;
        Some(self.games_folder().join(Path::new(name.trim()).file_name()?))
            .filter(|path| path.is_file())
    }

    /// Every saved game, the one played last first.
    pub fn games(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.games_folder()).into_iter().flatten().flatten();
        let dated = entries
            .map(|entry| (entry.metadata().and_then(|about| about.modified()).ok(), entry.path()));
        let mut dated: Vec<_> =
            dated.filter(|(_, path)| path.extension().is_some_and(|end| end == "toml")).collect();
        dated.sort_unstable();
        dated.into_iter().rev().map(|(_, path)| path).collect()
    }

    /// The game played last, as far as it can be had at once.
    pub fn last_game(&self) -> Option<LastGame> {
        let among_few = || {
            let are_few = fs::read_dir(self.games_folder()).ok()?.nth(MOST_TO_GLANCE_AT).is_none();
            are_few.then(|| self.games().into_iter().next())?
        };
        let path = self.marked_game().or_else(among_few)?;
        if fs::metadata(&path).ok()?.len() > LARGEST_TO_GLANCE_AT {
            return Some(LastGame::TooLarge);
        }
        Some(LastGame::Read(Saved::read(&path).ok()?.into()))
    }

    /// The latest game that is `wanted`, and what was wrong with the files passed on the way.
    pub fn latest(&self, wanted: impl Fn(&Saved) -> bool) -> (Option<Saved>, Vec<FileError>) {
        let marked = self.marked_game();
        let others = std::iter::once_with(|| self.games())
            .flatten()
            .filter(|path| Some(path) != marked.as_ref());
        let mut file_errors = Vec::new();
        let read = |path: PathBuf| Saved::read(&path).map_err(|error| file_errors.push(error)).ok();
        let found = marked.clone().into_iter().chain(others).filter_map(read).find(wanted);
        (found, file_errors)
    }

    /// `None` unless the file is one of the store's own. One that was sent is never changed.
    pub(super) fn slot_of(&self, saved: &Saved) -> Option<Slot> {
        let path = fs::canonicalize(&saved.path).ok()?;
        let is_own = path.parent()? == fs::canonicalize(self.games_folder()).ok()?;
        is_own.then(|| Slot { path, bytes: saved.bytes.clone(), resumed: true })
    }

    /// Saves over the game's own file, unless someone else has changed that: then to a new one. The
    /// `results` are counted in the same step.
    pub(super) fn save_game(
        &self,
        slot: &mut Option<Slot>,
        record: &Record,
        results: Vec<Event>,
    ) -> Result<(), FileError> {
        let resumed = slot.as_ref().filter(|slot| slot.resumed);
        let bytes = written(record, resumed.map(|slot| (&*slot.path, &*slot.bytes)))?;
        let (resumed, turn) = (resumed.is_some(), self.take_turn(&self.data)?);
        let untouched = |slot: &&Slot| {
            reading::read_bytes(&slot.path).is_ok_and(|now| now.as_ref() == Some(&slot.bytes))
        };
        let path = slot
            .as_ref()
            .filter(untouched)
            .map_or_else(|| self.new_game_path(record, &turn), |slot| slot.path.clone());
        // If only one of the game and its result can be written, that one is.
        let staged = Staged::new(&path, &bytes);
        let noted = (!results.is_empty()).then(|| self.leave_note(results, staged.as_ref().ok()));
        staged?.commit()?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        *slot = Some(Slot { path, bytes, resumed });
        if !self.marked_game().is_some_and(|marked| marked.ends_with(&name)) {
            replacing::write(&self.bookmark(), &name)?;
        }
        if noted.transpose()?.is_some() && turn.is_ours() {
            self.update_progress(&turn, None)?;
        }
        turn.end()
    }

    fn new_game_path(&self, record: &Record, turn: &Turn) -> PathBuf {
        let time = record.began.strftime("%Y-%m-%d-%H%M%S");
        // Out of turn, another copy could pick the same name at the same moment.
        let own = if turn.is_ours() { String::new() } else { format!("-{}", std::process::id()) };
        let stem = format!("{time}-{}{own}", record.start.kind().name());
        let suffixes = [String::new()].into_iter().chain((2u64..).map(|copy| format!("-{copy}")));
        let mut paths =
            suffixes.map(|suffix| self.games_folder().join(format!("{stem}{suffix}.toml")));
        paths.find(|path| fs::symlink_metadata(path).is_err()).expect("the names never run out")
    }
}
