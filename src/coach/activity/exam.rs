//! The exam: whole games from random starts, against the tricky opponent and without help.

use crate::coach::drill::{Drill, QuestionSpec};
use crate::coach::event::Event;
use crate::coach::exercise::{Exercise, ExerciseStage, WrongMove};
use crate::coach::lesson::lesson_for;
use crate::coach::path::{EXAM_GAMES, Stop};
use crate::coach::theme::Theme;
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::{Difficulty, Ending, seeded_rng};
use crate::theory::Outcome;

/// The games of the exam. They are mixed so that neither the number line nor Nim alone is enough to
/// pass.
const GAMES: [(Theme, Difficulty, Ending); EXAM_GAMES] = [
    (Theme::BlockedTarget, 3, Ending::Normal),
    (Theme::Regroup, 2, Ending::Normal),
    (Theme::MisereLine, 3, Ending::Misere),
    (Theme::Regroup, 5, Ending::Normal),
    (Theme::Regroup, 3, Ending::Misere),
];

#[derive(Default)]
pub struct Exam {
    played: ExamReport,
    /// The number of the game on the board, counted from 1.
    pub number: usize,
}

/// For each game that is decided, its start, and the mistake that lost it (`None` for a win).
#[derive(Clone, Default)]
pub struct ExamReport(pub Vec<(Position, Option<WrongMove>)>);

impl ExamReport {
    pub const WINS_TO_PASS: u32 = 4;

    pub fn won(&self) -> u32 {
        self.0.iter().filter(|(_, mistake)| mistake.is_none()).count() as u32
    }

    pub fn is_pass(&self) -> bool {
        self.won() >= Self::WINS_TO_PASS
    }

    /// After a fail, the earliest lesson that covers one of the lost games.
    pub fn lesson_to_take(&self) -> Option<Stop> {
        let lost = self.0.iter().filter(|(_, mistake)| mistake.is_some() && !self.is_pass());
        lost.filter_map(|(start, _)| lesson_for(start)).min().map(Stop::Lesson)
    }
}

impl Exam {
    pub fn rules() -> Message {
        msg!("exam-rules", games = EXAM_GAMES, needed = ExamReport::WINS_TO_PASS)
    }

    pub(super) fn pose(&mut self, seed: u64) -> Exercise {
        let (theme, level, ending) = GAMES[self.played.0.len()];
        self.number = self.played.0.len() + 1;
        let spec = QuestionSpec {
            game: theme.game(),
            drill: Drill::WinIt,
            theme: Some(theme),
            level,
            ending,
        };
        spec.deal(Outcome::Win, &mut seeded_rng(seed, 0)).exercise(seed)
    }

    /// Records the current game once it is decided, and returns an event after the last game. The
    /// first mistake decides a game, because the computer makes none.
    pub(super) fn score(&mut self, exercise: &Exercise) -> Option<Event> {
        let mistake = exercise.wrong_move.clone();
        if self.played.0.len() == self.number
            || mistake.is_none() && exercise.stage != ExerciseStage::Solved
        {
            return None;
        }
        self.played.0.push((exercise.start().clone(), mistake));
        self.report().map(|report| Event::Examined { won: report.won(), passed: report.is_pass() })
    }

    /// The final report, or `None` until every game is decided.
    pub(super) fn report(&self) -> Option<ExamReport> {
        (self.played.0.len() == EXAM_GAMES).then(|| self.played.clone())
    }
}
