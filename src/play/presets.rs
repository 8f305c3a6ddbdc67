//! Starts with a name. They are data in `assets/presets.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::player::First;
use crate::i18n::{Language, Message, unspaced};
use crate::position::{Name, Position, PositionKind, Reading};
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

    /// Reads a position, in which any part may be a preset.
    pub fn read(text: &str) -> Result<Reading, ParseError> {
        Position::read_typed(text, &[], Self::names).or_else(|error| {
            let position = Self::named(text).ok_or(error)?.position.clone();
            Ok(Reading { position, warnings: Vec::new() })
        })
    }

    /// Every name, alias and title of every preset.
    pub fn names() -> &'static [Name] {
        static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
            let names_of = |preset: &'static Preset| {
                let titles =
                    Language::all().map(|it| it.with_current(|| preset.title().to_string()));
                let names = preset.aliases.iter().chain([&preset.name]).cloned().chain(titles);
                names.map(|name| Name::of_position(&name, &preset.name, &preset.position))
            };
            presets().iter().flat_map(names_of).collect()
        });
        &NAMES
    }

    pub fn title(&self) -> Message {
        Message::named(format!("preset-{}", self.name))
    }
}
