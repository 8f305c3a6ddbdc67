//! Saved games: one small file each.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::{FileError, reported};
use super::files;
use super::folders::Store;
use crate::play::{First, Opponent, Record};
use crate::position::{Move, Position};

use crate::words::msg;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u32,
    start: String,
    opponent: Opponent,
    first: First,
    /// As text, since TOML's integers stop at 2^63.
    seed: String,
    began: String,
    hints: bool,
    undo: bool,
    moves: Vec<String>,
}

/// A file, and what it held when this copy of the program last read or wrote it.
#[derive(Debug, Clone)]
pub(super) struct Slot {
    path: PathBuf,
    text: String,
}

/// A game read from a file; its moves are legal.
#[derive(Debug, Clone)]
pub struct Saved {
    pub record: Record,
    /// The position after all the moves.
    pub end: Position,
    pub(super) slot: Slot,
}

impl Saved {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bad_key = |key, cause| FileError::unreadable(path, msg!("store-bad-key", key, cause));
        let bad_move =
            |number, cause| FileError::unreadable(path, msg!("store-bad-move", number, cause));
        let text = files::read(path)?.ok_or_else(|| FileError::Missing(path.into()))?;
        let file: GameFile = files::parse(path, &text, VERSION)?;
        let start =
            file.start.parse::<Position>().map_err(|error| bad_key("start", error.cause()))?;
        let seed = file.seed.parse().map_err(|_| bad_key("seed", msg!("store-not-a-number")))?;
        let began = humantime::parse_rfc3339_weak(&file.began)
            .map_err(|error| bad_key("began", reported(error)))?;
        let mut end = start.clone();
        let replay = |(text, number): (&String, usize)| {
            let played = text.parse::<Move>().map_err(|error| bad_move(number, error.cause()))?;
            end.apply(played).map_err(|error| bad_move(number, error.cause()))?;
            Ok(played)
        };
        let moves = file.moves.iter().zip(1..).map(replay).collect::<Result<_, _>>()?;
        let record = Record {
            began,
            hints: file.hints,
            undo: file.undo,
            moves,
            ..Record::new(start, file.opponent, file.first, seed)
        };
        Ok(Self { record, end, slot: Slot { path: path.into(), text } })
    }
}

fn written(record: &Record) -> String {
    let file = GameFile {
        version: VERSION,
        start: record.start.to_string(),
        opponent: record.opponent,
        first: record.first,
        seed: record.seed.to_string(),
        began: record.began_text(),
        hints: record.hints,
        undo: record.undo,
        moves: record.moves.iter().map(Move::to_string).collect(),
    };
    let fields = toml::to_string(&file).expect("strings and flags are valid TOML");
    format!("# A game of nimsum. Open it with: nimsum resume FILE, or nimsum review FILE\n{fields}")
}

impl Store {
    fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Names the game saved last, so that finding it does not take a look at every file.
    fn bookmark(&self) -> PathBuf {
        self.data.join(".latest")
    }

    fn marked_game(&self) -> Option<PathBuf> {
        let name = files::read(&self.bookmark()).ok()??;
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

    /// Whether the file is one of the store's own. One that was sent by someone is never changed.
    pub(super) fn holds(&self, slot: &Slot) -> bool {
        let folder =
            fs::canonicalize(&slot.path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        folder.is_some() && folder == fs::canonicalize(self.games_folder()).ok()
    }

    /// Saves over the game's own file, unless someone else has changed that: then to a new one.
    pub(super) fn save_game(
        &self,
        slot: &mut Option<Slot>,
        record: &Record,
    ) -> Result<(), FileError> {
        let text = written(record);
        let _lock = files::lock(&self.data)?;
        let untouched = |slot: &&Slot| {
            files::read(&slot.path).is_ok_and(|now| now.as_ref() == Some(&slot.text))
        };
        let path = slot
            .as_ref()
            .filter(untouched)
            .map_or_else(|| self.new_game_path(record), |slot| slot.path.clone());
        files::write(&path, &text)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let marked = self.marked_game().is_some_and(|marked| marked.ends_with(&name));
        *slot = Some(Slot { path, text });
        if marked { Ok(()) } else { files::write(&self.bookmark(), &name) }
    }

    fn new_game_path(&self, record: &Record) -> PathBuf {
        let time = record.began_text();
        let stem = format!(
            "{}-{}",
            time.replace('T', "-").replace([':', 'Z'], ""),
            record.start.kind().name()
        );
        let suffixes = [String::new()].into_iter().chain((2u64..).map(|copy| format!("-{copy}")));
        let mut paths =
            suffixes.map(|suffix| self.games_folder().join(format!("{stem}{suffix}.toml")));
        paths.find(|path| !path.exists()).expect("the names never run out")
    }
}
