//! The list of games: their names, how each is read, and how each is dealt.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::notation::Fields;
use super::{Dice, Fibonacci, Heaps, Line, ParseError, Part, Position, Staircase, Wythoff, pick};

/// How large and hard a deal is, from 1 to 9.
pub type Level = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Nim,
    Count,
    Subtract,
    Kayles,
    Dawson,
    Octal,
    Grundy,
    Wythoff,
    Fibonacci,
    Staircase,
    Sum,
}

impl Kind {
    pub const ALL: [Self; 11] = [
        Self::Nim,
        Self::Count,
        Self::Subtract,
        Self::Kayles,
        Self::Dawson,
        Self::Octal,
        Self::Grundy,
        Self::Wythoff,
        Self::Fibonacci,
        Self::Staircase,
        Self::Sum,
    ];

    /// The word that is typed, the title, and the game in a line.
    fn entry(self) -> [&'static str; 3] {
        match self {
            Self::Nim => ["nim", "Nim", "Take any number of stones from one heap"],
            Self::Count => ["count", "Number line", "Count up in turns, past blocked numbers"],
            Self::Subtract => ["subtract", "Subtraction", "Only some amounts may be taken"],
            Self::Kayles => ["kayles", "Kayles", "Knock down one pin, or two side by side"],
            Self::Dawson => ["dawson", "Dawson's Kayles", "Knock down two pins side by side"],
            Self::Octal => ["octal", "Octal games", "Take and split by a rule of your choice"],
            Self::Grundy => ["grundy", "Grundy's game", "Split a heap into two unequal heaps"],
            Self::Wythoff => ["wythoff", "Wythoff's game", "Race a queen to the corner"],
            Self::Fibonacci => ["fibonacci", "Fibonacci Nim", "Take up to twice the last take"],
            Self::Staircase => ["staircase", "Staircase Nim", "Move coins down the stairs"],
            Self::Sum => ["sum", "Sum of games", "Several games at once: move in any one"],
        }
    }

    pub fn name(self) -> &'static str {
        self.entry()[0]
    }

    pub fn title(self) -> &'static str {
        self.entry()[1]
    }

    pub fn blurb(self) -> &'static str {
        self.entry()[2]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// The games that a sum can be made of.
    pub(super) fn parts() -> &'static [Self] {
        &Self::ALL[..Self::ALL.len() - 1]
    }

    /// The options that may follow the name.
    pub(super) fn options(self) -> &'static [&'static str] {
        match self {
            Self::Count => &["step", "blocked", "at"],
            Self::Subtract => &["take"],
            Self::Octal => &["code"],
            Self::Fibonacci => &["limit"],
            _ => &[],
        }
    }

    pub(super) fn read(self, fields: Fields) -> Result<Part, ParseError> {
        match self {
            Self::Count => Line::read(fields).map(Part::Line),
            Self::Wythoff => Wythoff::read(fields).map(Part::Wythoff),
            Self::Fibonacci => Fibonacci::read(fields).map(Part::Fibonacci),
            Self::Staircase => Staircase::read(fields).map(Part::Staircase),
            _ => Heaps::read(fields).map(Part::Heaps),
        }
    }

    /// A random start, won or lost.
    pub fn deal(self, level: Level, misere: bool, dice: &mut Dice) -> Position {
        let part = match self {
            Self::Count => Part::Line(Line::deal(level, dice)),
            Self::Wythoff => Part::Wythoff(Wythoff::deal(level, dice)),
            Self::Fibonacci => Part::Fibonacci(Fibonacci::deal(level, dice)),
            Self::Staircase => Part::Staircase(Staircase::deal(level, dice)),
            Self::Sum => return Position { parts: deal_sum(level, dice), misere },
            _ => Part::Heaps(Heaps::deal(self, level, dice)),
        };
        Position::of(part, misere)
    }
}

fn deal_sum(level: Level, dice: &mut Dice) -> Vec<Part> {
    let count = if level > 6 { 3 } else { 2 };
    let mut parts: Vec<Part> = Vec::new();
    while parts.len() < count {
        let kind =
            pick(Kind::parts(), dice).filter(|&&kind| parts.iter().all(|part| part.kind() != kind));
        if let Some(kind) = kind {
            let level = dice.random_range(1..=level.div_ceil(3));
            parts.append(&mut kind.deal(level, false, dice).parts);
        }
    }
    parts
}
