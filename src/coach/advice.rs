//! Recommends what the learner should do next, based on their progress.

use super::drill::Drill;
use super::lesson::lesson_for;
use super::path::Stop;
use super::progress::Progress;
use crate::i18n::{Message, msg};
use crate::position::PositionKind;

/// Practice is recommended when this many of a drill's last five answers were wrong.
const MISSES_FOR_PRACTICE: usize = 2;
/// A lesson is recommended instead when this many of them were wrong.
const MISSES_FOR_THE_LESSON: usize = 4;

/// A recommendation of what to do next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Advice {
    Stop(Stop),
    Practise(PositionKind, Drill),
}

impl Advice {
    /// The advice as a sentence, to be shown after "Next:".
    pub fn words(self) -> Message {
        match self {
            Self::Stop(stop) => {
                msg!("progress-stop", chapter = stop.chapter().title(), title = stop.title())
            }
            Self::Practise(game, drill) => {
                msg!("progress-practise", game = game.title(), drill = drill.title())
            }
        }
    }
}

impl Progress {
    /// Chooses what to recommend. In order of priority: the core of the path, help with a drill
    /// that is going badly, the rest of the path, and practice in the weakest game.
    pub fn advice(&self) -> Advice {
        match (self.next_stop(), self.advice_for_weak_drill()) {
            (Some(stop), _) if stop.chapter().core => Advice::Stop(stop),
            (_, Some(advice)) => advice,
            (Some(stop), None) => Advice::Stop(stop),
            (None, None) => {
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
            return Some(Advice::Stop(Stop::Lesson(lesson)));
        }
        (skill.misses() >= MISSES_FOR_PRACTICE).then_some(Advice::Practise(game, drill))
    }
}
