//! Starts with a name. They are data in `assets/presets.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::player::First;
use crate::i18n::{Message, unspaced};
use crate::position::{Position, PositionKind};
use crate::rules::ParseError;

/// No preset has a longer name. Only this much of a text is compared, since it may be a pasted
/// position of several megabytes.
const LONGEST_NAME: usize = 40;

#[derive(Deserialize)]
pub struct Preset {
    pub name: String,
    #[serde(with = "crate::position::as_text")]
    pub position: Position,
    /// Who must move first for the person to be able to win.
    #[serde(default)]
    pub first: First,
    /// What else people call it.
    #[serde(default)]
    aliases: Vec<String>,
}

pub fn presets() -> &'static [Preset] {
    #[derive(Deserialize)]
    struct File {
        preset: Vec<Preset>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/presets.toml")).expect("a test reads the presets")
    });
    &FILE.preset
}

impl Preset {
    /// The start that a game is set up with until another is chosen.
    pub fn default_of(kind: PositionKind) -> Option<&'static Self> {
        presets().iter().find(|preset| preset.position.kind() == kind)
    }

    pub fn is_default(&self) -> bool {
        Self::default_of(self.position.kind()).is_some_and(|default| default.name == self.name)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        let plain =
            |name: &str| unspaced(name.trim().chars().take(LONGEST_NAME)).replace(['-', '_'], "");
        let typed = plain(name);
        let is_named = |preset: &&Self| {
            preset.aliases.iter().chain([&preset.name]).any(|it| plain(it) == typed)
        };
        presets().iter().find(is_named)
    }

    /// The preset that has this position. A saved game finds its title this way, without storing
    /// it.
    pub fn of(start: &Position) -> Option<&'static Self> {
        presets().iter().find(|preset| preset.position == *start)
    }

    /// Reads a position, or else the name of a preset.
    pub fn or_position(text: &str) -> Result<Position, ParseError> {
        text.parse().or_else(|error| Ok(Self::named(text).ok_or(error)?.position.clone()))
    }

    pub fn title(&self) -> Message {
        Message::named(format!("preset-{}", self.name))
    }
}
