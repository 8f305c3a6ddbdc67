//! Settings, in a file that people also edit by hand.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::edit::{document_of, set_values};
use super::error::FileError;
use super::folders::Store;
use super::{atomic, read};
use crate::i18n::LanguageChoice;
use crate::play::{HintMode, Opponent};

const VERSION: u32 = 1;

/// The contents of a new settings file, before the first change is applied to it.
const TEMPLATE: &str = r#"# Settings of nimsum. Flags on the command line win over these.
version = 1
# language = "auto"   # auto, or a code that --lang takes
theme = "default"     # default, day, terminal, high-contrast or none
ascii = false
mouse = true
speed = "normal"      # slow, normal, fast or instant
hints = false
# binary = true       # in hints; without this, it comes after its lesson
# opponent = "tricky" # tricky, perfect, hard, medium, easy or human
"#;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    /// The night palette.
    Default,
    Day,
    /// Keeps the terminal's own background.
    Terminal,
    HighContrast,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Colours {
    pub const ALL: [Self; 5] =
        [Self::Default, Self::Day, Self::Terminal, Self::HighContrast, Self::None];
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// How long the computer waits before it moves.
    pub fn pause(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1200,
            Self::Normal => 500,
            Self::Fast => 200,
            Self::Instant => 0,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub language: LanguageChoice,
    pub theme: Colours,
    pub ascii: bool,
    pub mouse: bool,
    pub speed: Speed,
    /// `None` until one is chosen, since the screen and plain play differ in their default.
    pub opponent: Option<Opponent>,
    pub hints: bool,
    /// Whether hints show binary and Grundy values. `None` leaves that to the lessons done.
    pub binary: Option<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: LanguageChoice::Auto,
            theme: Colours::Default,
            ascii: false,
            mouse: true,
            speed: Speed::Normal,
            opponent: None,
            hints: false,
            binary: None,
        }
    }
}

impl Settings {
    pub fn opponent_on_screen(&self) -> Opponent {
        self.opponent.unwrap_or(Opponent::Tricky)
    }

    /// Plain play defaults to the perfect opponent, because scripts rely on the moves that it
    /// makes.
    pub fn opponent_in_plain_play(&self) -> Opponent {
        self.opponent.unwrap_or(Opponent::Perfect)
    }

    /// The hint mode that a game starts in.
    pub fn hint_mode(&self) -> HintMode {
        if self.hints { HintMode::On } else { HintMode::Off }
    }
}

impl Store {
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn settings(&self) -> Result<Settings, FileError> {
        let path = self.settings_path();
        read::parse(&path, &read::read_text(&path)?, VERSION)
    }

    /// Writes only what differs between `old` and `new`. That keeps the user's comments, and keeps
    /// out of the file what a flag has set for this run alone.
    pub(super) fn change_settings(&self, old: &Settings, new: &Settings) -> Result<(), FileError> {
        let (path, lock) = (self.settings_path(), self.lock(&self.config)?);
        let file = read::read_bytes(&path)?.unwrap_or_else(|| TEMPLATE.into());
        read::parse::<Settings>(&path, &read::decode_toml(&file), VERSION)?;
        let (old, new) = (document_of(old), document_of(new));
        let changes = new.iter().filter(|&(key, item)| {
            key == "version" || Some(item.to_string()) != old.get(key).map(ToString::to_string)
        });
        atomic::write(&path, set_values(&path, &file, changes)?)?;
        lock.release()
    }
}
