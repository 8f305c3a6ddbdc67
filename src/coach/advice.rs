//! Recommends what the learner should do next, based on their progress.

use super::drill::Drill;
use super::lesson::{LESSONS_BEFORE_THE_EXAM, lesson_for, lessons};
use super::progress::Progress;
use crate::i18n::{Message, msg};
use crate::play::Opponent;
use crate::position::PositionKind;

/// Practice is recommended when this many of a drill's last five answers were wrong.
const MISSES_FOR_PRACTICE: usize = 2;
/// A lesson is recommended instead when this many of them were wrong.
const MISSES_FOR_THE_LESSON: usize = 4;

/// A recommendation of what to do next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Advice {
    /// Take the lesson with this index.
    Lesson(usize),
    Exam,
    Practise(PositionKind, Drill),
    Beat(Opponent),
}

impl Advice {
    /// The advice as a sentence, to be shown after `AfterExercise:`.
    pub fn words(self) -> Message {
        match self {
            Self::Lesson(index) => {
                msg!("progress-take-lesson", number = index + 1, title = &lessons()[index].title)
            }
            Self::Exam => msg!("progress-take-exam"),
            Self::Practise(game, drill) => {
                msg!("progress-practise", game = game.title(), drill = drill.title())
            }
            Self::Beat(opponent) => msg!("progress-beat", opponent),
        }
    }
}

impl Progress {
    /// The next thing to do in the course: the first lesson not yet learnt, or the exam if the
    /// lessons before it are done and it has not been passed. Returns `None` if the course is
    /// complete.
    pub fn next_in_the_course(&self) -> Option<Advice> {
        match (0..lessons().len()).find(|&index| !self.has_learnt(index)) {
            Some(lesson) if lesson < LESSONS_BEFORE_THE_EXAM || self.has_passed_exam() => {
                Some(Advice::Lesson(lesson))
            }
            _ if self.has_passed_exam() => None,
            _ => Some(Advice::Exam),
        }
    }

    /// The index of the lowest ladder level not yet won. Returns `None` if all are won, or if the
    /// player has finished a lesson but never a ladder game, and so seems to prefer the course.
    pub(super) fn current_level(&self) -> Option<usize> {
        let is_learning = self.lessons_done().next().is_some();
        if is_learning && self.ladder.is_untried() { None } else { self.ladder.next() }
    }

    /// The index of a lesson that is begun but not finished. If there is none, the unfinished
    /// lesson that is recommended after repeated losses on the current ladder level.
    pub(super) fn current_lesson(&self) -> Option<usize> {
        let is_to_do = |&lesson: &usize| !self.has_done(&lessons()[lesson]);
        let is_begun = |&lesson: &usize| self.lesson_progress(&lessons()[lesson]).done > 0;
        let needed = || self.ladder.lesson_to_take(self.current_level()?).filter(is_to_do);
        (0..lessons().len()).filter(is_to_do).find(is_begun).or_else(needed)
    }

    /// Chooses what to recommend. In order of priority: the current lesson, the lessons before the
    /// exam, help with a drill that is going badly, the exam, a first win against an opponent that
    /// makes no mistakes, the remaining lessons, and practice in the weakest game.
    pub fn advice(&self) -> Advice {
        if let Some(lesson) = self.current_lesson() {
            return Advice::Lesson(lesson);
        }
        let exact = [Opponent::Tricky, Opponent::Perfect];
        match (self.next_in_the_course(), self.advice_for_weak_drill()) {
            // Whoever has climbed the whole ladder knows what the first lessons teach.
            (Some(Advice::Lesson(..LESSONS_BEFORE_THE_EXAM)), _)
                if self.ladder.next().is_none() =>
            {
                Advice::Exam
            }
            (Some(lesson @ Advice::Lesson(..LESSONS_BEFORE_THE_EXAM)), _) => lesson,
            (_, Some(advice)) => advice,
            (Some(Advice::Exam), _) => Advice::Exam,
            _ if exact.iter().all(|&opponent| self.against(opponent).won == 0) => {
                Advice::Beat(Opponent::Tricky)
            }
            (Some(lesson), _) => lesson,
            (None, _) => {
                let level = |&game: &PositionKind| self.skill(game, Drill::FindTheMove).level;
                let game =
                    PositionKind::all().into_iter().min_by_key(level).unwrap_or(PositionKind::NIM);
                Advice::Practise(game, Drill::FindTheMove)
            }
        }
    }

    /// Advice for the drill with the most recent misses: practice, or after many misses the lesson
    /// on the position last missed. Returns `None` if no drill is going badly.
    fn advice_for_weak_drill(&self) -> Option<Advice> {
        let (game, drill, skill) = self.each_skill().max_by_key(|(_, _, skill)| skill.misses())?;
        if skill.misses() >= MISSES_FOR_THE_LESSON
            && let Some(lesson) = self.last_missed(game, drill).as_ref().and_then(lesson_for)
        {
            return Some(Advice::Lesson(lesson));
        }
        (skill.misses() >= MISSES_FOR_PRACTICE).then_some(Advice::Practise(game, drill))
    }
}
