//! What a learner has done so far.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::daily::DailyProgress;
use super::drill::Drill;
use super::event::Event;
use super::ladder::{LadderProgress, ladder};
use super::lesson::{LESSONS_IN_THE_EXAM, Lesson, lesson_on, lessons};
use super::path::Stop;
use super::records::{ExamRecord, LessonProgress, Missed, Tally};
use super::skill::{Answer, LEVELS, Skill};
use super::theme::Theme;
use crate::play::{Challenge, Opponent, Record, Score};
use crate::position::{Position, PositionKind};
use crate::rules::Difficulty;

/// How many missed questions are remembered. The oldest are dropped first.
const MAX_MISSED: usize = 50;
/// How many games with help are remembered. The oldest are dropped first.
const MAX_HELPED: usize = 200;
/// How many other questions come before a missed one returns.
const RETURNS_AFTER: u64 = 3;

/// Everything that is remembered about a learner. It is serialized as the progress file, and is
/// updated by passing an [`Event`] to [`Self::apply`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The file format's version. The field exists so that the key is accepted; the store checks
    /// the version and writes it itself.
    #[serde(skip_serializing)]
    version: Option<u32>,
    /// The names of the store's event files that are already included in this progress, so that no
    /// event is applied twice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub noted: Vec<String>,
    /// The names of the finished lessons.
    lessons: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub best_rush: u32,
    /// The identities of the latest games in which the player had help. See [`Event::Helped`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    helped: Vec<String>,
    /// How far the learner is in each lesson that is under way, by the lesson's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    steps: BTreeMap<String, LessonProgress>,
    pub exam: Option<ExamRecord>,
    pub skills: BTreeMap<PositionKind, BTreeMap<Drill, Skill>>,
    pub results: BTreeMap<Opponent, Tally>,
    #[serde(skip_serializing_if = "LadderProgress::is_untried")]
    pub ladder: LadderProgress,
    #[serde(skip_serializing_if = "DailyProgress::is_untried")]
    pub daily: DailyProgress,
    missed: Vec<Missed>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Progress {
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Reached(name, place) => {
                self.steps.insert(name.clone(), place.clone());
            }
            Event::LessonDone(name) => {
                self.steps.remove(name);
                self.update_and_raise_levels(|progress| progress.lessons.extend([name.clone()]));
            }
            &Event::Examined { won, passed } => self.update_and_raise_levels(|progress| {
                let exam = progress.exam.get_or_insert_default();
                (exam.taken, exam.best) = (exam.taken.saturating_add(1), exam.best.max(won));
                exam.passed = exam.passed.saturating_add(passed.into());
            }),
            &Event::Answered { drill, ref position, answer, ref settles, moves_the_level } => {
                let mut skill = self.skill(position.kind(), drill);
                skill.record(answer);
                if moves_the_level {
                    skill.adjust_level();
                }
                self.skills.entry(position.kind()).or_default().insert(drill, skill);
                self.missed.retain(|missed| Some(missed) != settles.as_ref());
                if answer == Answer::Wrong {
                    let (position, due) = (position.to_string(), self.answered() + RETURNS_AFTER);
                    self.schedule(Missed { drill, position, due, in_a_game: false });
                }
            }
            Event::Scored(score) => self.note_score(score),
            Event::Helped(game) => {
                self.helped.retain(|other| other != game);
                self.helped.push(game.clone());
                self.helped.drain(..self.helped.len().saturating_sub(MAX_HELPED));
            }
            &Event::DailyBegun { visit, game, at } => self.daily.begin(visit, game, at),
            &Event::Rushed(score) => self.best_rush = self.best_rush.max(score),
        }
    }

    fn note_score(&mut self, score: &Score) {
        match &score.challenge {
            Some(Challenge::Level(name)) => self.ladder.note(name, score),
            &Some(Challenge::Daily(date, game)) => {
                let counts = self.daily.finish(date, game, score.finish);
                if !counts {
                    return;
                }
            }
            None => {}
        }
        self.results.entry(score.opponent).or_default().add(score.finish);
        for position in score.mistakes.iter().cloned() {
            let (drill, due) = (Drill::FindTheMove, self.answered() + 1);
            self.schedule(Missed { drill, position, due, in_a_game: true });
        }
    }

    /// Applies `change`. If that earns a higher starting level in some game, the drills already
    /// tried in that game are raised to at least that level.
    fn update_and_raise_levels(&mut self, change: impl FnOnce(&mut Self)) {
        let before = PositionKind::all().into_iter().map(|game| (game, self.earned_level(game)));
        let before: Vec<_> = before.collect();
        change(self);
        for (game, was) in before {
            let earned = self.earned_level(game);
            if earned > was
                && let Some(skills) = self.skills.get_mut(&game)
            {
                for skill in skills.values_mut() {
                    skill.level = skill.level.max(earned);
                }
            }
        }
    }

    /// Adds a missed question, replacing any earlier entry for the same drill and position.
    fn schedule(&mut self, new: Missed) {
        self.missed.retain(|old| (old.drill, &old.position) != (new.drill, &new.position));
        self.missed.push(new);
        self.missed.drain(..self.missed.len().saturating_sub(MAX_MISSED));
    }

    fn answered(&self) -> u64 {
        self.each_skill().map(|(_, _, skill)| u64::from(skill.tried)).sum()
    }

    /// The missed questions that are due to be asked again, oldest first.
    pub(super) fn due(&self) -> impl Iterator<Item = &Missed> {
        let answered = self.answered();
        self.missed.iter().filter(move |missed| missed.due <= answered)
    }

    pub(super) fn last_missed(&self, game: PositionKind, drill: Drill) -> Option<Position> {
        let missed = self.missed.iter().rev().filter(|missed| missed.drill == drill);
        missed
            .filter_map(|missed| missed.position.parse().ok())
            .find(|it: &Position| it.kind() == game)
    }

    pub fn each_skill(&self) -> impl Iterator<Item = (PositionKind, Drill, &Skill)> {
        self.skills.iter().flat_map(|(&game, drills)| {
            drills.iter().map(move |(&drill, skill)| (game, drill, skill))
        })
    }

    /// The learner's record at one drill of one game. A drill that was never tried starts at the
    /// level that the lessons have earned.
    pub fn skill(&self, game: PositionKind, drill: Drill) -> Skill {
        match self.skills.get(&game).and_then(|drills| drills.get(&drill)) {
            Some(skill) => {
                Skill { level: skill.level.clamp(*LEVELS.start(), *LEVELS.end()), ..skill.clone() }
            }
            None => Skill { level: self.earned_level(game), ..Skill::default() },
        }
    }

    fn earned_level(&self, game: PositionKind) -> Difficulty {
        let learnt = (0..lessons().len()).filter(|&index| self.has_learnt(index));
        let earned = learnt.filter_map(|index| lessons()[index].earns.get(&game).copied());
        earned.fold(*LEVELS.start(), Difficulty::max)
    }

    pub fn against(&self, opponent: Opponent) -> Tally {
        self.results.get(&opponent).copied().unwrap_or_default()
    }

    pub fn had_help_in(&self, record: &Record) -> bool {
        self.helped.contains(&record.identity())
    }

    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.name)
    }

    /// The finished lessons, in the order of their numbers.
    pub fn lessons_done(&self) -> impl Iterator<Item = &'static Lesson> {
        lessons().iter().filter(|lesson| self.has_done(lesson))
    }

    pub fn has_passed_exam(&self) -> bool {
        self.exam.is_some_and(|exam| exam.passed > 0)
    }

    /// Passing the exam counts as finishing all the lessons that it covers.
    pub(super) fn has_done_or_been_examined_on(&self, lesson: usize) -> bool {
        self.has_done(&lessons()[lesson]) || self.has_passed_exam() && lesson < LESSONS_IN_THE_EXAM
    }

    fn has_learnt(&self, lesson: usize) -> bool {
        self.has_passed(Stop::Lesson(lesson))
    }

    /// Whether the lesson is done that explains this game by numbers: binary for Nim, and Grundy
    /// values for the others.
    pub fn has_learnt_values_of(&self, position: &Position) -> bool {
        self.lessons.contains(if position.is_nim() { "every-move" } else { "grundy" })
    }

    pub(super) fn knows(&self, theme: Theme) -> bool {
        let level = || ladder().iter().position(|level| level.teaches.contains(&theme));
        let stop = lesson_on(theme).map(Stop::Lesson).or_else(|| level().map(Stop::Level));
        theme.first_level() == 1 || stop.is_some_and(|stop| self.has_passed(stop))
    }

    /// For each lesson under way, its name and how many steps are stored as done.
    pub fn steps_done(&self) -> impl Iterator<Item = (&str, usize)> {
        let all = self.steps.iter().map(|(name, place)| (name.as_str(), place.done));
        all.filter(|&(_, done)| done > 0)
    }

    /// How far the learner is in `lesson`. The result is clamped to the last step, because the file
    /// may have been edited, or the lesson may have had more steps when it was saved.
    pub fn lesson_progress(&self, lesson: &Lesson) -> LessonProgress {
        let place = self.steps.get(&lesson.name).cloned().unwrap_or_default();
        LessonProgress { done: place.done.min(lesson.steps.len() - 1), ..place }
    }
}
