//! What a learner has done so far, and what they might do next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::drill::Drill;
use super::lesson::lessons;
use crate::play::{Finish, Opponent, ScoreChange};
use crate::position::{Kind, Position};
use crate::rules::Level;

const RECENT: usize = 20;
const MOST_MISSED: usize = 50;
/// How many other questions come before a missed one returns.
const RETURNS_AFTER: u64 = 3;
/// The lessons on Nim and the number line.
const MAIN_COURSE: usize = 10;

/// Right means at the first try, without help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Right,
    Wrong,
}

/// Something to add to the record. Storing these rather than totals lets two running copies
/// both count.
#[derive(Debug, Clone)]
pub enum Event {
    LessonDone(&'static str),
    Answered { drill: Drill, position: Position, answer: Answer },
    Scored(ScoreChange),
}

/// One drill of one game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    pub level: Level,
    pub tried: u32,
    pub right: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The latest answers, oldest first: `+` for right and `-` for wrong.
    pub recent: String,
}

impl Default for Skill {
    fn default() -> Self {
        Self { level: 1, tried: 0, right: 0, streak: 0, best_streak: 0, recent: String::new() }
    }
}

impl Skill {
    pub fn answers(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.recent.chars().map(|mark| mark == '+')
    }

    /// Wrong answers among the last five.
    pub fn misses(&self) -> usize {
        self.answers().rev().take(5).filter(|right| !right).count()
    }

    fn note(&mut self, answer: Answer) {
        let right = answer == Answer::Right;
        self.tried = self.tried.saturating_add(1);
        self.right = self.right.saturating_add(right.into());
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        let level = if right {
            self.level.saturating_add(self.streak.is_multiple_of(2).into())
        } else {
            self.level.saturating_sub(1)
        };
        self.level = level.clamp(1, 9);
        let older = self.recent.chars().count().saturating_sub(RECENT - 1);
        self.recent =
            self.recent.chars().skip(older).chain([if right { '+' } else { '-' }]).collect();
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub won: u32,
    pub won_with_help: u32,
    pub lost: u32,
}

impl Tally {
    fn add(&mut self, finish: Option<Finish>, change: i32) {
        let count = match finish {
            Some(Finish::Won) => &mut self.won,
            Some(Finish::WonWithHelp) => &mut self.won_with_help,
            Some(Finish::Lost) => &mut self.lost,
            None => return,
        };
        *count = count.saturating_add_signed(change);
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Missed {
    drill: Drill,
    position: String,
    /// It returns once this many questions have been answered in all.
    due: u64,
}

/// All that is remembered of a learner, in the shape of the stored file. It changes only by noting
/// an [`Event`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Only read: the store checks it, and writes its own.
    #[serde(skip_serializing)]
    version: Option<u32>,
    pub lessons: BTreeSet<String>,
    skills: BTreeMap<Kind, BTreeMap<Drill, Skill>>,
    results: BTreeMap<Opponent, Tally>,
    missed: Vec<Missed>,
}

#[derive(Debug, PartialEq)]
pub enum Advice {
    /// By its index.
    Lesson(usize),
    Practise(Kind, Drill),
    Beat(Opponent),
}

impl Progress {
    pub fn note(&mut self, event: &Event) {
        match event {
            Event::LessonDone(name) => drop(self.lessons.insert((*name).into())),
            Event::Answered { drill, position, answer } => {
                self.skills
                    .entry(position.kind())
                    .or_default()
                    .entry(*drill)
                    .or_default()
                    .note(*answer);
                self.schedule(
                    *drill,
                    position,
                    (*answer == Answer::Wrong).then_some(RETURNS_AFTER),
                );
            }
            Event::Scored(ScoreChange { opponent, was, is, mistakes }) => {
                for position in mistakes {
                    self.schedule(Drill::FindTheMove, position, Some(1));
                }
                let tally = self.results.entry(*opponent).or_default();
                tally.add(*was, -1);
                tally.add(*is, 1);
            }
        }
    }

    /// Has the question come back after some others, or not at all.
    fn schedule(&mut self, drill: Drill, position: &Position, after: Option<u64>) {
        let (position, answered) = (position.to_string(), self.answered());
        self.missed.retain(|missed| missed.drill != drill || missed.position != position);
        self.missed.extend(after.map(|after| Missed { drill, position, due: answered + after }));
        self.missed.drain(..self.missed.len().saturating_sub(MOST_MISSED));
    }

    fn answered(&self) -> u64 {
        self.skills().map(|(_, _, skill)| u64::from(skill.tried)).sum()
    }

    /// The missed questions whose time has come, oldest first.
    pub(super) fn due(&self) -> impl Iterator<Item = (Drill, &str)> {
        let answered = self.answered();
        let due = self.missed.iter().filter(move |missed| missed.due <= answered);
        due.map(|missed| (missed.drill, missed.position.as_str()))
    }

    pub fn skills(&self) -> impl Iterator<Item = (Kind, Drill, &Skill)> {
        self.skills.iter().flat_map(|(&game, drills)| {
            drills.iter().map(move |(&drill, skill)| (game, drill, skill))
        })
    }

    pub fn skill(&self, game: Kind, drill: Drill) -> Skill {
        let skill = self
            .skills
            .get(&game)
            .and_then(|drills| drills.get(&drill))
            .cloned()
            .unwrap_or_default();
        Skill { level: skill.level.clamp(1, 9), ..skill }
    }

    pub fn results(&self, opponent: Opponent) -> Tally {
        self.results.get(&opponent).copied().unwrap_or_default()
    }

    pub fn next_lesson(&self) -> Option<usize> {
        lessons().iter().position(|lesson| !self.lessons.contains(&lesson.name))
    }

    pub fn advice(&self) -> Advice {
        let weakest = self.skills().max_by_key(|(_, _, skill)| skill.misses());
        match (self.next_lesson(), weakest) {
            (Some(lesson), _) if lesson < MAIN_COURSE => Advice::Lesson(lesson),
            (_, Some((game, drill, skill))) if skill.misses() > 1 => Advice::Practise(game, drill),
            _ if self.results(Opponent::Perfect).won == 0 => Advice::Beat(Opponent::Perfect),
            (Some(lesson), _) => Advice::Lesson(lesson),
            (None, _) => {
                let level = |&game: &Kind| self.skill(game, Drill::FindTheMove).level;
                Advice::Practise(
                    Kind::all().into_iter().min_by_key(level).unwrap_or(Kind::NIM),
                    Drill::FindTheMove,
                )
            }
        }
    }
}
