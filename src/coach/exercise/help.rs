//! Gives the learner a tip, or shows the answer.

use super::{Exercise, ExerciseStage, Penalty};
use crate::coach::task::{AnswerKind, Task};
use crate::explain::{self, MovePhrase, TipStep};
use crate::i18n::msg;

/// How many winning moves are named when the answer is asked for.
const MAX_MOVES_SHOWN: usize = 3;

impl Exercise {
    /// Whether a tip or the answer can be given. The exercise must be open, and
    /// [`Task::TryMoves`] has nothing to reveal because any move is right.
    pub fn has_answer(&self) -> bool {
        self.stage == ExerciseStage::Open && self.task != Task::TryMoves
    }

    /// Gives the next tip towards a winning move. Each tip reveals more, and the last names the
    /// move, which counts as a miss.
    pub fn tip(&mut self) {
        let (position, strategy) = (self.game.position(), self.game.strategy());
        let Some(win) = explain::win_to_teach(strategy, position, &self.found) else { return };
        self.last_tip = self.last_tip.next();
        self.feedback = match self.last_tip {
            TipStep::TheMove => {
                msg!("coach-answer-moves", phrase = MovePhrase::new(position, win).plain())
            }
            step => explain::tip_towards(strategy, position, win, step),
        };
        let penalty = if self.last_tip == TipStep::TheMove { Penalty::Miss } else { Penalty::Tip };
        self.penalty = self.penalty.max(penalty);
    }

    pub fn show_answer(&mut self) {
        if self.awaits_reply() {
            self.reply();
        }
        if !self.has_answer() {
            return;
        }
        let (position, strategy) = (self.game.position(), self.game.strategy());
        let answer = match (self.task, self.task.answer_kind(), self.answer_key()) {
            (Task::Number(task), ..) => task.solution(position, strategy),
            (_, AnswerKind::Reason, _) => {
                let right = self.reasons.iter().find(|reason| reason.rebuttal.is_none());
                right.map(|reason| reason.text.clone()).unwrap_or_default()
            }
            (_, AnswerKind::YesOrNo, _) => {
                msg!("coach-answer-outcome", outcome = strategy.outcome(position).id())
            }
            (_, AnswerKind::Cells, Some(key)) => {
                let cells = key.losing_cells_message();
                self.marks = key.losing_cells();
                msg!("coach-answer-marks", cells)
            }
            _ => {
                let wins = explain::wins_to_name(strategy, position, MAX_MOVES_SHOWN);
                msg!("coach-answer-moves", phrase = MovePhrase::any_of(position, &wins))
            }
        };
        self.fault = None;
        self.wrong(ExerciseStage::Shown, answer);
    }
}
