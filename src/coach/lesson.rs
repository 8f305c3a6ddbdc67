//! The lessons. They are defined in `assets/lessons.toml`, and their texts are in the
//! message catalogue.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rand::RngExt;
use serde::Deserialize;

use super::number_task::TargetHeap;
use super::pattern::{fill, fill_with_largest};
use super::task::Task;
use super::theme::Theme;
use super::visual_aid::VisualAid;
use crate::i18n::Message;
use crate::position::{Position, PositionKind};
use crate::rules::{Difficulty, Rng, pick};
use crate::solver::{Solver, Strategy};
use crate::theory::{Budget, Outcome};

/// The exam covers the first so many lessons, which are those on Nim and the number line.
pub(super) const LESSONS_IN_THE_EXAM: usize = 10;
/// How many wrong reasons stand beside the right one.
const WRONG_REASONS: usize = 2;
/// How many draws are spent looking for a position that the learner has not seen, before one that
/// they have seen is accepted.
const MAX_DRAWS_FOR_UNSEEN: u32 = 2000;

/// A reason that a learner may choose for why something is so.
#[derive(Clone)]
pub struct Reason {
    pub text: Message,
    /// What shows it to be wrong. The right reason has none.
    pub rebuttal: Option<Message>,
}

/// One step of a lesson: some text, and a task on a position.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    /// The text shown with the task.
    #[serde(skip)]
    pub say: Message,
    #[serde(with = "crate::position::as_text")]
    pub position: Position,
    pub task: Task,
    pub aid: Option<VisualAid>,
    /// Patterns (see [`fill`]) for the positions that replace `position` after a miss.
    #[serde(default)]
    others: Vec<String>,
    /// An idea that must be needed to solve the step's positions.
    theme: Option<Theme>,
    /// How many winning moves the step's positions must have.
    wins: Option<u128>,
    /// The least and the most moves that a perfect game from the step's positions may last.
    moves_left: Option<[u128; 2]>,
    /// How many moves are to be tried, if not all of them.
    pub(super) tries: Option<usize>,
    /// The reasons to choose from, if that is the task. The right one is first.
    #[serde(skip)]
    pub reasons: Vec<Reason>,
    /// The text shown once the task is done.
    #[serde(skip)]
    pub then: Message,
    /// What the text asserts, for the test that checks it with the solver.
    pub claims: Vec<String>,
}

fn solve(position: &Position, solver: &mut Solver) -> Strategy {
    solver.solve(position, &mut Budget::standard()).expect("a test solves every lesson")
}

impl LessonStep {
    /// Fills the placeholders of a step's text with facts about `position`, so that the text is
    /// also right for a position drawn after a miss.
    pub fn about(text: &Message, position: &Position, strategy: &Strategy) -> Message {
        let TargetHeap { heap, size, leave } = TargetHeap::of(position, strategy);
        let number_line = position.number_line();
        let (at, end) = number_line.map_or((0, 0), |number_line| (number_line.at, number_line.end));
        let text = text.clone().with("at", at).with("end", end);
        text.with("heap", heap).with("size", size).with("leave", leave)
    }

    /// The step's original position, solved.
    pub(super) fn original(&self) -> (Position, Strategy) {
        (self.position.clone(), solve(&self.position, &mut Solver::default()))
    }

    /// Whether `position` suits the step's task and meets all its constraints.
    pub(super) fn fits(&self, position: &Position, strategy: &Strategy) -> bool {
        let lasts = |[least, most]: [u128; 2]| {
            strategy.moves_left(position).is_some_and(|left| (least..=most).contains(&left))
        };
        // Nobody says the number that the count is at, so that must not be one of the traps to
        // mark.
        let starts_on_a_trap = position.number_line().is_some() && !strategy.is_won(position);
        self.task.check(position, strategy).is_ok()
            && !(self.task == Task::MarkBackwards && starts_on_a_trap)
            && self.moves_left.is_none_or(lasts)
            && self.wins.is_none_or(|wins| strategy.wins(position, 0).count == wins)
            && self.theme.is_none_or(|theme| theme.is_needed_for(position, strategy))
    }

    /// Draws a position to replace one that the learner has missed, if possible one not in `seen`.
    ///
    /// No answer to the last position is right for the new one, so copying a shown answer does not
    /// work. A who-wins step gets a random outcome instead, since its answer would otherwise always
    /// be the opposite of the last.
    pub(super) fn draw_replacement(
        &self,
        seen: &[Position],
        rng: &mut Rng,
    ) -> (Position, Strategy) {
        let (mut solver, outcome) = (Solver::default(), Outcome::win_if(rng.random()));
        let last = seen.last().unwrap_or(&self.position);
        let last_answers = self.task.answers(last, &solve(last, &mut solver));
        let mut draw = |draws: u32| {
            let position: Position = fill(pick(&self.others, rng)?, rng).parse().ok()?;
            let is_unseen = position != self.position && !seen.contains(&position);
            let is_allowed = is_unseen || draws > MAX_DRAWS_FOR_UNSEEN && position != *last;
            if !is_allowed {
                return None;
            }
            let strategy = solve(&position, &mut solver);
            let has_another_answer = || match self.task {
                Task::WhoWins => strategy.outcome(&position) == outcome,
                task => {
                    !task.answers(&position, &strategy).iter().any(|it| last_answers.contains(it))
                }
            };
            let will_do = self.fits(&position, &strategy) && has_another_answer();
            will_do.then_some((position, strategy))
        };
        // Fall back on the original position. A step that cannot be missed has no patterns.
        (0..2 * MAX_DRAWS_FOR_UNSEEN).find_map(&mut draw).unwrap_or_else(|| self.original())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Stored in users' progress, so it never changes.
    pub name: String,
    #[serde(skip)]
    pub title: Message,
    /// For each game, the level that its drills are raised to when this lesson is finished.
    #[serde(default)]
    pub(super) earns: BTreeMap<PositionKind, Difficulty>,
    /// The themes that it teaches, which drills leave out until then.
    #[serde(default)]
    pub(super) teaches: Vec<Theme>,
    #[serde(rename = "step")]
    pub steps: Vec<LessonStep>,
}

impl Lesson {
    /// Each step's own position, and the largest that can replace it after a miss.
    pub fn largest_positions(&self) -> impl Iterator<Item = Position> {
        self.steps.iter().flat_map(|step| {
            let others = step.others.iter().filter_map(|it| fill_with_largest(it).parse().ok());
            others.chain([step.position.clone()])
        })
    }

    fn with_messages(mut self) -> Self {
        let name = &self.name;
        self.title = Message::named(format!("lesson-{name}"));
        for (step, number) in self.steps.iter_mut().zip(1..) {
            let text = |part: &str| Message::named(format!("lesson-{name}-{number}-{part}"));
            (step.say, step.then) = (text("say"), text("then"));
            if step.task == Task::PickTheReason {
                let wrong = (1..=WRONG_REASONS).map(|wrong| Reason {
                    text: text(&format!("wrong-{wrong}")),
                    rebuttal: Some(text(&format!("rebuttal-{wrong}"))),
                });
                let right = Reason { text: text("right"), rebuttal: None };
                step.reasons = [right].into_iter().chain(wrong).collect();
            }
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
        file.lesson.into_iter().map(Lesson::with_messages).collect()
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
