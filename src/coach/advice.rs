//! What a learner might do next.

use super::drill::Drill;
use super::lesson::{LESSONS_BEFORE_THE_EXAM, lesson_for, lessons};
use super::progress::Progress;
use crate::i18n::{Message, msg};
use crate::play::Opponent;
use crate::position::PositionKind;

/// So many misses among a drill's last five call for practice, and so many for the lesson.
const MISSES_FOR_PRACTICE: usize = 2;
const MISSES_FOR_THE_LESSON: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Advice {
    /// By its index.
    Lesson(usize),
    Exam,
    Practise(PositionKind, Drill),
    Beat(Opponent),
}

impl Advice {
    /// A sentence that follows `Next:`.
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
    /// The first lesson that is not learnt yet, or the exam in its turn.
    pub fn next_in_the_course(&self) -> Option<Advice> {
        match (0..lessons().len()).find(|&index| !self.has_learnt(index)) {
            Some(lesson) if lesson < LESSONS_BEFORE_THE_EXAM || self.has_passed() => {
                Some(Advice::Lesson(lesson))
            }
            _ if self.has_passed() => None,
            _ => Some(Advice::Exam),
        }
    }

    /// The next level of the ladder, unless the player has only taken lessons.
    pub(super) fn level_at_hand(&self) -> Option<usize> {
        let is_learning = self.lessons_done().next().is_some();
        if is_learning && self.ladder.is_untried() { None } else { self.ladder.next() }
    }

    /// A lesson that is under way, or that losing on the ladder has led to.
    pub(super) fn lesson_at_hand(&self) -> Option<usize> {
        let is_to_do = |&lesson: &usize| !self.has_done(&lessons()[lesson]);
        let is_begun = |&lesson: &usize| self.place_in(&lessons()[lesson]).done > 0;
        let needed = || self.ladder.lesson_to_take(self.level_at_hand()?).filter(is_to_do);
        (0..lessons().len()).filter(is_to_do).find(is_begun).or_else(needed)
    }

    pub fn advice(&self) -> Advice {
        if let Some(lesson) = self.lesson_at_hand() {
            return Advice::Lesson(lesson);
        }
        let exact = [Opponent::Tricky, Opponent::Perfect];
        match (self.next_in_the_course(), self.remedy()) {
            // Whoever has climbed the whole ladder knows what the first lessons teach.
            (Some(Advice::Lesson(..LESSONS_BEFORE_THE_EXAM)), _)
                if self.ladder.next().is_none() =>
            {
                Advice::Exam
            }
            (Some(lesson @ Advice::Lesson(..LESSONS_BEFORE_THE_EXAM)), _) => lesson,
            (_, Some(remedy)) => remedy,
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

    /// For the drill that is going worst, if one is going badly.
    fn remedy(&self) -> Option<Advice> {
        let (game, drill, skill) = self.each_skill().max_by_key(|(_, _, skill)| skill.misses())?;
        if skill.misses() >= MISSES_FOR_THE_LESSON
            && let Some(lesson) = self.last_missed(game, drill).as_ref().and_then(lesson_for)
        {
            return Some(Advice::Lesson(lesson));
        }
        (skill.misses() >= MISSES_FOR_PRACTICE).then_some(Advice::Practise(game, drill))
    }
}
