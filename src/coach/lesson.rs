//! The course. Its steps are data in `assets/lessons.toml`, and their words are in the catalogue.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rand::RngExt;
use serde::Deserialize;

use super::numbers::Focus;
use super::pattern::fill;
use super::task::Task;
use super::theme::Theme;
use crate::i18n::Message;
use crate::position::{Position, PositionKind, Solver, Strategy};
use crate::rules::{Difficulty, Rng, pick};
use crate::theory::{Budget, Outcome};

/// The lessons on Nim and the number line.
pub const LESSONS_BEFORE_THE_EXAM: usize = 10;
/// After so many draws, a position that was seen before will do.
const DRAWS_FOR_AN_UNSEEN_ONE: u32 = 2000;

/// Something that the board shows to help with a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    /// The losing positions, as hint mode marks them.
    Losers,
    /// Stones in ones, twos, fours and eights.
    Groups,
    /// The same with a frame round each odd column, which follows the chosen move.
    OddColumns,
    /// Each heap's value in binary, without the nim-sum.
    Binary,
    /// The same with the nim-sum, which follows the chosen move.
    NimSum,
    /// The Grundy values of smaller heaps.
    Values,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    #[serde(skip)]
    pub say: Message,
    #[serde(with = "crate::position::as_text")]
    pub position: Position,
    pub task: Task,
    pub aid: Option<Aid>,
    /// Patterns of the positions that take its place after a miss, and what else those must have.
    #[serde(default)]
    others: Vec<String>,
    theme: Option<Theme>,
    wins: Option<u128>,
    moves_left: Option<[u128; 2]>,
    /// Said once the task is done.
    #[serde(skip)]
    pub then: Message,
    /// What the text asserts, for the test that checks it with the solver.
    pub claims: Vec<String>,
}

fn solve(position: &Position, solver: &mut Solver) -> Strategy {
    solver.solve(position, &mut Budget::standard()).expect("a test solves every lesson")
}

impl LessonStep {
    /// A step's text, told about the position at hand.
    pub fn about(text: &Message, position: &Position, strategy: &Strategy) -> Message {
        let Focus { heap, size, leave } = Focus::of(position, strategy);
        let number_line = position.number_line();
        let (at, end) = number_line.map_or((0, 0), |number_line| (number_line.at, number_line.end));
        let text = text.clone().with("at", at).with("end", end);
        text.with("heap", heap).with("size", size).with("leave", leave)
    }

    pub(super) fn first(&self) -> (Position, Strategy) {
        (self.position.clone(), solve(&self.position, &mut Solver::default()))
    }

    pub(super) fn fits(&self, position: &Position, strategy: &Strategy) -> bool {
        let lasts = |[least, most]: [u128; 2]| {
            strategy.moves_left(position).is_some_and(|left| (least..=most).contains(&left))
        };
        self.task.check(position, strategy).is_ok()
            && self.moves_left.is_none_or(lasts)
            && self.wins.is_none_or(|wins| strategy.wins(position, 0).count == wins)
            && self.theme.is_none_or(|theme| theme.is_shown_by(position, strategy))
    }

    /// Another of the same kind as those `seen`, to which the last one's answer is wrong. But a yes
    /// or no is tossed for, or it would always be the other one.
    pub(super) fn another(&self, seen: &[Position], rng: &mut Rng) -> (Position, Strategy) {
        let (mut solver, outcome) = (Solver::default(), Outcome::win_if(rng.random()));
        let last = seen.last().unwrap_or(&self.position);
        let spent = self.task.answers(last, &solve(last, &mut solver));
        let mut draw = |draws: u32| {
            let position: Position = fill(pick(&self.others, rng)?, rng).parse().ok()?;
            let is_unseen = position != self.position && !seen.contains(&position);
            let is_allowed = is_unseen || draws > DRAWS_FOR_AN_UNSEEN_ONE && position != *last;
            if !is_allowed {
                return None;
            }
            let strategy = solve(&position, &mut solver);
            let has_another_answer = || match self.task {
                Task::WhoWins => strategy.outcome(&position) == outcome,
                task => !task.answers(&position, &strategy).iter().any(|it| spent.contains(it)),
            };
            let will_do = self.fits(&position, &strategy) && has_another_answer();
            will_do.then_some((position, strategy))
        };
        // A step that cannot be missed has no others.
        (0..2 * DRAWS_FOR_AN_UNSEEN_ONE).find_map(&mut draw).unwrap_or_else(|| self.first())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Stored in users' progress, so it never changes.
    pub name: String,
    #[serde(skip)]
    pub title: Message,
    /// The level that each game's drills start from once it is done.
    #[serde(default)]
    pub(super) earns: BTreeMap<PositionKind, Difficulty>,
    /// The themes that it teaches, which drills leave out until then.
    #[serde(default)]
    pub(super) teaches: Vec<Theme>,
    /// It has three heaps, but must be explained without groups.
    #[serde(default)]
    pub(super) before_groups: bool,
    #[serde(rename = "step")]
    pub steps: Vec<LessonStep>,
}

impl Lesson {
    fn with_words(mut self) -> Self {
        let name = &self.name;
        self.title = Message::named(format!("lesson-{name}"));
        for (step, number) in self.steps.iter_mut().zip(1..) {
            step.say = Message::named(format!("lesson-{name}-{number}-say"));
            step.then = Message::named(format!("lesson-{name}-{number}-then"));
        }
        self
    }
}

pub fn lessons() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let file: File = toml::from_str(include_str!("../../assets/lessons.toml"))
            .expect("a test reads the lessons");
        file.lesson.into_iter().map(Lesson::with_words).collect()
    });
    &LESSONS
}

/// The index of the lesson that teaches how such a position is won, if one does.
pub(super) fn lesson_for(position: &Position) -> Option<usize> {
    let is_alike = |step: &LessonStep| {
        let first = &step.position;
        (first.kind(), first.ending, first.is_one_whole_pile())
            == (position.kind(), position.ending, position.is_one_whole_pile())
    };
    match Theme::of(position) {
        Some(theme) => lesson_on(theme),
        None => lessons().iter().position(|lesson| lesson.steps.iter().any(is_alike)),
    }
}

pub(super) fn lesson_on(theme: Theme) -> Option<usize> {
    lessons().iter().position(|lesson| lesson.teaches.contains(&theme))
}
