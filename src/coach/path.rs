//! The path: every level and lesson, in chapters, in the order in which they are best taken. It is
//! defined in `assets/path.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::ladder::{ladder, levels};
use super::lesson::lessons;
use crate::i18n::{Message, msg};

pub const EXAM_GAMES: usize = 5;

/// One thing to do on the path. Levels and lessons are given by their indices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Stop {
    Level(usize),
    Lesson(usize),
    Exam,
}

impl TryFrom<String> for Stop {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let stop = match text.split_once(' ') {
            Some(("level", name)) => {
                levels().iter().position(|it| it.name == name).map(Self::Level)
            }
            Some(("lesson", name)) => {
                lessons().iter().position(|it| it.name == name).map(Self::Lesson)
            }
            _ => (text == "exam").then_some(Self::Exam),
        };
        stop.ok_or(text)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    name: String,
    /// Whether it belongs to the core: the opening chapters, up to and including the match.
    #[serde(default)]
    pub core: bool,
    pub stops: Vec<Stop>,
}

impl Chapter {
    pub fn title(&self) -> Message {
        Message::named(format!("path-chapter-{}", self.name))
    }
}

pub fn chapters() -> &'static [Chapter] {
    #[derive(Deserialize)]
    struct File {
        chapter: Vec<Chapter>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/path.toml")).expect("a test reads the path")
    });
    &FILE.chapter
}

/// Every stop, in order.
pub fn path() -> impl Iterator<Item = Stop> + Clone {
    chapters().iter().flat_map(|chapter| chapter.stops.iter().copied())
}

impl Stop {
    pub fn title(self) -> Message {
        match self {
            Self::Level(level) => levels()[level].title(),
            Self::Lesson(lesson) => lessons()[lesson].title.clone(),
            Self::Exam => msg!("exam-title"),
        }
    }

    /// Its place on the path, from 1.
    pub fn number(self) -> usize {
        path().take_while(|&stop| stop != self).count() + 1
    }

    pub fn chapter(self) -> &'static Chapter {
        let chapter = chapters().iter().find(|chapter| chapter.stops.contains(&self));
        chapter.expect("a test finds every stop on the path")
    }

    /// Whether it is one of the games of the match.
    pub fn is_match(self) -> bool {
        matches!(self, Self::Level(level) if level >= ladder().len())
    }

    /// How many questions it asks of someone who makes no mistake.
    pub fn questions(self) -> usize {
        match self {
            Self::Level(_) => 0,
            Self::Lesson(lesson) => lessons()[lesson].steps.len(),
            Self::Exam => EXAM_GAMES,
        }
    }
}
