//! The user's choice of language, and the matching of typed names in any language.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::input::{folded, unspaced};
use super::language::Language;
use super::message::{Message, msg};

const AUTO: &str = "auto";

/// The value of `--lang`, and of the setting.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum LanguageChoice {
    /// Use the language of the locale or the system.
    #[default]
    Auto,
    Fixed(Language),
}

impl Language {
    /// The language's name in that language.
    pub fn name(self) -> String {
        self.with_current(|| msg!("settings-own-language").to_string())
    }

    /// Finds a language by its code, or by the name that Settings shows.
    pub fn named(text: &str) -> Option<Self> {
        let is_named = |language: &Self| folded(&language.name()) == folded(text.trim());
        Self::of_code(text).or_else(|| Self::all().find(is_named))
    }
}

impl Message {
    /// Whether `typed` is the text of this message in any language, ignoring case and spaces.
    pub fn is_typed_as(&self, typed: &str) -> bool {
        let (typed, title) = (unspaced(typed.chars()), || unspaced(self.to_string().chars()));
        Language::all().any(|language| language.with_current(title) == typed)
    }
}

impl LanguageChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Auto].into_iter().chain(Language::all().map(Self::Fixed))
    }

    fn code(self) -> &'static str {
        if let Self::Fixed(language) = self { language.code() } else { AUTO }
    }
}

impl Serialize for LanguageChoice {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for LanguageChoice {
    fn deserialize<D: Deserializer<'de>>(data: D) -> Result<Self, D::Error> {
        static CODES: LazyLock<Vec<&str>> =
            LazyLock::new(|| LanguageChoice::all().map(LanguageChoice::code).collect());
        match String::deserialize(data)? {
            text if text == AUTO => Ok(Self::Auto),
            text => Language::named(&text)
                .map(Self::Fixed)
                .ok_or_else(|| serde::de::Error::unknown_variant(&text, &CODES)),
        }
    }
}
