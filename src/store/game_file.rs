//! The format of a saved game: reading a file, which may be written by hand, and writing one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::Value;

use super::edit::{document_of, set_values};
use super::error::FileError;
use super::read;
use crate::i18n::{Message, msg, quote};
use crate::play::{Challenge, DAILY_GAMES, First, GameResult, Opponent, Record};
use crate::position::{Move, Position};

/// The newest format. A game that needs nothing of version 2 is written as version 1, so that older
/// releases can open it.
const VERSION: u32 = 2;
/// A game has some forty, so this leaves room for any notes that a person adds.
const MAX_ENTRIES: usize = 10_000;
const KEYS: [&str; 9] =
    ["version", "start", "opponent", "first", "seed", "began", "hints", "undo", "moves"];
const KEYS_OF_VERSION_2: [&str; 4] = ["result", "level", "daily", "daily_game"];

/// The keys of a game's file. Fields are of type `Value` where people may leave out the quotes.
#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u32,
    start: String,
    opponent: Option<Opponent>,
    first: Option<First>,
    /// Written as text, since TOML's integers stop at 2^63.
    seed: Option<Value>,
    began: Option<Value>,
    hints: Option<bool>,
    undo: Option<bool>,
    moves: Option<Vec<Value>>,
    /// How the game first ended. It is written only after an undo, since otherwise the result
    /// follows from the moves.
    result: Option<GameResult>,
    level: Option<String>,
    daily: Option<Value>,
    /// Which game of the daily puzzle this is, counted from 1.
    daily_game: Option<usize>,
}

impl GameFile {
    /// Whether the file has every key that this program always writes.
    fn is_complete(&self) -> bool {
        let Self { opponent, first, seed, began, hints, undo, moves, .. } = self;
        opponent.is_some()
            && first.is_some()
            && seed.is_some()
            && began.is_some()
            && hints.is_some()
            && undo.is_some()
            && moves.is_some()
    }

    /// The level or daily game that the file names. An error gives the faulty key and the cause.
    fn challenge(&self) -> Result<Option<Challenge>, (&'static str, Message)> {
        let Some(text) = self.daily.as_ref().map(unquoted) else {
            return Ok(self
                .level
                .as_ref()
                .map(|name| Challenge::Level(name.trim().to_lowercase())));
        };
        let not_a_date = |_| ("daily", msg!("daily-not-a-date", word = quote(&text)));
        let date = text.trim().parse::<Date>().map_err(not_a_date)?;
        match self.daily_game {
            Some(number @ 1..=DAILY_GAMES) => Ok(Some(Challenge::Daily(date, number - 1))),
            _ => Err(("daily_game", msg!("store-no-daily-game", games = DAILY_GAMES))),
        }
    }
}

fn unquoted(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Datetime(date) => date.to_string(),
        other => other.to_string(),
    }
}

/// A date or a time without an offset is a local one.
fn parse_time(text: &str) -> Option<Timestamp> {
    let local = || TimeZone::system().to_timestamp(text.parse::<DateTime>().ok()?).ok();
    text.parse().ok().or_else(local)
}

fn modified_time(path: &Path) -> Option<Timestamp> {
    fs::metadata(path).ok()?.modified().ok()?.try_into().ok()
}

/// A game read from a file; its moves are legal.
#[derive(Debug, Clone)]
pub struct SavedGame {
    pub record: Record,
    /// The position after all the moves.
    pub end: Position,
    pub(super) path: PathBuf,
    pub(super) bytes: Vec<u8>,
}

impl SavedGame {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bad_key = |key, cause| FileError::unreadable(path, msg!("store-bad-key", key, cause));
        let bad_move =
            |number, cause| FileError::unreadable(path, msg!("store-bad-move", number, cause));
        let bytes = read::read_bytes(path)?.ok_or_else(|| FileError::Missing(path.into()))?;
        let text = read::decode_toml(&bytes);
        if read::count_entries(&text) > MAX_ENTRIES {
            return Err(FileError::unreadable(path, msg!("store-not-a-game", most = MAX_ENTRIES)));
        }
        let file: GameFile = read::parse(path, &text, VERSION)?;
        if !file.is_complete() {
            refuse_unknown_keys(path, &text)?;
        }
        let challenge = file.challenge().map_err(|(key, cause)| bad_key(key, cause))?;
        let start =
            file.start.parse::<Position>().map_err(|error| bad_key("start", error.cause()))?;
        let seed = file.seed.map_or(Ok(0), |seed| unquoted(&seed).parse());
        let seed = seed.map_err(|_| bad_key("seed", msg!("store-not-a-number")))?;
        let began = match file.began.as_ref().map(unquoted) {
            Some(text) => parse_time(text.trim())
                .ok_or_else(|| bad_key("began", msg!("store-not-a-date", word = quote(&text))))?,
            None => modified_time(path).unwrap_or_else(Timestamp::now),
        };
        let mut end = start.clone();
        let replay = |(typed, number): (&Value, usize)| {
            let played = unquoted(typed).parse::<Move>();
            let played = played.map_err(|error| bad_move(number, error.cause()))?;
            end.apply(played).map_err(|error| bad_move(number, error.cause()))?;
            Ok(played)
        };
        let moves = file.moves.iter().flatten().zip(1..).map(replay).collect::<Result<_, _>>()?;
        let (opponent, first) =
            (file.opponent.unwrap_or(Opponent::Perfect), file.first.unwrap_or_default());
        let mut record = Record {
            began,
            challenge,
            hints: file.hints.unwrap_or_default(),
            undo: file.undo.unwrap_or_default(),
            moves,
            ..Record::new(start, opponent, first, seed)
        };
        let stored_result = if opponent == Opponent::Human { None } else { file.result };
        record.result = stored_result.or(record.finish(&end));
        Ok(Self { record, end, path: path.into(), bytes })
    }
}

/// Fails if the file has an unknown key. This is checked only for a file that lacks some key, since
/// the unknown one may be a misspelling of it.
fn refuse_unknown_keys(path: &Path, text: &str) -> Result<(), FileError> {
    let keys: BTreeMap<String, IgnoredAny> = read::parse(path, text, VERSION)?;
    let is_known = |key: &str| KEYS.contains(&key) || KEYS_OF_VERSION_2.contains(&key);
    match keys.into_keys().find(|key| !is_known(key)) {
        Some(key) => {
            Err(FileError::unreadable(path, msg!("store-unknown-key", word = quote(&key))))
        }
        None => Ok(()),
    }
}

/// The contents of a game's file. If `resumed` gives the path and contents of an existing file,
/// those contents are edited, which keeps the user's comments.
pub fn serialize_game(
    record: &Record,
    resumed: Option<(&Path, &[u8])>,
) -> Result<Vec<u8>, FileError> {
    let (level, daily) = match &record.challenge {
        Some(Challenge::Level(name)) => (Some(name.clone()), None),
        &Some(Challenge::Daily(date, game)) => (None, Some((date, game))),
        None => (None, None),
    };
    let result = if record.undo { record.result } else { None };
    let needs_version_2 =
        result.is_some() || record.challenge.is_some() || record.first == First::PlayerTwo;
    let file = GameFile {
        version: if needs_version_2 { VERSION } else { 1 },
        result,
        level,
        daily: daily.map(|(date, _)| date.to_string().into()),
        daily_game: daily.map(|(_, game)| game + 1),
        start: record.start.to_string(),
        opponent: Some(record.opponent),
        first: Some(record.first),
        seed: Some(record.seed.to_string().into()),
        began: Some(record.began_text().into()),
        hints: Some(record.hints),
        undo: Some(record.undo),
        moves: Some(record.moves.iter().map(|played| played.to_string().into()).collect()),
    };
    if let Some((path, bytes)) = resumed {
        return set_values(path, bytes, document_of(&file).iter());
    }
    let fields = toml::to_string(&file).expect("strings and flags are valid TOML");
    let head = "# A game of nimsum. Open it with: nimsum resume FILE, or nimsum review FILE";
    Ok(format!("{head}\n{fields}").into())
}
