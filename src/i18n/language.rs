//! The supported languages, and the current language of each thread.

use std::cell::Cell;
use std::ops::RangeInclusive;

use include_dir::{Dir, include_dir};

use super::input::folded;

/// A language's code, the letters beyond ASCII that it cannot do without, and its sentences.
type Entry = (&'static str, &'static [RangeInclusive<char>], Dir<'static>);

static LANGUAGES: &[Entry] = &[
    ("en", &[], include_dir!("$CARGO_MANIFEST_DIR/assets/en")),
    ("ko", &['가'..='힣', 'ㄱ'..='ㅣ'], include_dir!("$CARGO_MANIFEST_DIR/assets/ko")),
];

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A supported language. The default is English, so that library users and scripts get English
/// unless they ask for another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Finds a language by its code or by a locale: `ko`, `KO`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of_code(text: &str) -> Option<Self> {
        let text = folded(text);
        let code = text.trim().split(['-', '_', '.', '@']).next()?;
        Self::all().find(|language| language.code() == code)
    }

    /// The language in which this thread displays messages.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this the current language while `act` runs.
    pub fn with_current<T>(self, act: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = act();
        CURRENT.set(before);
        result
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Whether `c` is ASCII or a letter of this language. ASCII mode leaves such characters as they
    /// are.
    pub fn has_char(self, c: char) -> bool {
        c.is_ascii() || LANGUAGES[self.0].1.iter().any(|letters| letters.contains(&c))
    }

    pub fn fits_ascii(self) -> bool {
        LANGUAGES[self.0].1.is_empty()
    }

    pub(super) fn folder(self) -> &'static Dir<'static> {
        &LANGUAGES[self.0].2
    }
}
