//! The path: every level and lesson, in chapters, in the order in which they are best taken. It is
//! defined in `assets/path.toml`.
//!
//! Nothing is stored about the path itself. A stop is passed when its level is won or its lesson
//! done, however that was opened.

use std::sync::LazyLock;

use serde::Deserialize;

use super::activity::EXAM_GAMES;
use super::ladder::{STARS_WITHOUT_HELP, ladder, levels};
use super::lesson::lessons;
use super::progress::Progress;
use crate::i18n::{Message, msg};
use crate::play::GameResult;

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
    /// Whether it is one of those that end with the match.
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

impl Progress {
    /// Whether both games of the match are won without help, which stands for the whole core. So
    /// does a pass in the exam, which asks for the same and more.
    pub fn has_won_the_match(&self) -> bool {
        let is_won = |level| self.ladder.stars(level) >= STARS_WITHOUT_HELP;
        self.has_passed_exam() || (ladder().len()..levels().len()).all(is_won)
    }

    pub fn has_passed(&self, stop: Stop) -> bool {
        match stop {
            _ if stop.chapter().core && self.has_won_the_match() => true,
            Stop::Level(level) if stop.is_match() => self.ladder.stars(level) >= STARS_WITHOUT_HELP,
            Stop::Level(level) => self.ladder.stars(level) > 0,
            Stop::Lesson(lesson) => self.has_done_or_been_examined_on(lesson),
            Stop::Exam => self.has_passed_exam(),
        }
    }

    /// The first stop that is not passed.
    pub fn next_stop(&self) -> Option<Stop> {
        path().find(|&stop| !self.has_passed(stop))
    }

    /// Where to go on from a stop that was just passed. A level that was left for its lesson comes
    /// first, and stops that were skipped come last.
    pub fn stop_after(&self, stop: Stop) -> Option<Stop> {
        let was_left = |&other: &Stop| match (other, stop) {
            (Stop::Level(level), Stop::Lesson(lesson)) => {
                self.ladder.lesson_to_take(level) == Some(lesson)
            }
            _ => other.is_match() && stop.is_match(),
        };
        let mut in_turn = path().filter(was_left).chain(path().skip(stop.number())).chain(path());
        in_turn.find(|&other| !self.has_passed(other))
    }

    /// Where to go on from a game of this level: to the same again until it is passed, or after two
    /// losses to its lesson, if that is new.
    pub fn stop_after_game(&self, level: usize, result: Option<GameResult>) -> Option<Stop> {
        let stop = Stop::Level(level);
        if result != Some(GameResult::Lost) && self.has_passed(stop) {
            return self.stop_after(stop);
        }
        let lesson = self.ladder.lesson_to_take(level).map(Stop::Lesson);
        Some(lesson.filter(|&lesson| !self.has_passed(lesson)).unwrap_or(stop))
    }

    /// The lines of the card that winning the match earns.
    pub fn match_card(&self) -> [Message; 3] {
        [
            msg!("path-card-title", stars = self.ladder.all_stars()),
            msg!("path-card-nim"),
            msg!("path-card-line"),
        ]
    }
}
