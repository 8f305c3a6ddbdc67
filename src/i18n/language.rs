//! The languages that there are, and which one this thread is speaking.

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
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// The default is English, which is all that the library and scripts see unless they ask.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// By a code or a locale: `ko`, `KO`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of_code(text: &str) -> Option<Self> {
        let text = folded(text);
        let code = text.trim().split(['-', '_', '.', '@']).next()?;
        Self::all().find(|language| language.code() == code)
    }

    /// The one that a message is displayed in.
    pub fn current() -> Self {
        SPOKEN.get()
    }

    /// Makes this the current language while `act` runs.
    pub fn speak<T>(self, act: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = act();
        SPOKEN.set(before);
        result
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Whether ASCII mode lets the character through.
    pub fn needs(self, c: char) -> bool {
        c.is_ascii() || LANGUAGES[self.0].1.iter().any(|letters| letters.contains(&c))
    }

    pub fn fits_ascii(self) -> bool {
        LANGUAGES[self.0].1.is_empty()
    }

    pub(super) fn folder(self) -> &'static Dir<'static> {
        &LANGUAGES[self.0].2
    }
}
