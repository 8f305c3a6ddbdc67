//! Judges answers that are an outcome (win or loss) or a number.

use super::{Exercise, ExerciseStage};
use crate::coach::task::Task;
use crate::explain::{self, MovePhrase};
use crate::i18n::msg;
use crate::theory::Outcome;

impl Exercise {
    /// Judges the learner's claim that the player to move wins or loses.
    pub fn answer_outcome(&mut self, claimed: Outcome) {
        let (start, strategy) = (self.start(), self.game.strategy());
        if claimed == strategy.outcome(start) {
            return self.say(ExerciseStage::Solved, msg!("coach-right"));
        }
        let phrase = |legal| MovePhrase::new(start, legal).plain();
        // A won position stays on the board, to show what the learner overlooked in it.
        if let Some(win) = explain::win_to_teach(strategy, start, &[]) {
            return self
                .wrong(ExerciseStage::Missed, msg!("coach-in-fact-won", phrase = phrase(win)));
        }
        // The position is lost. Play any move, so that the computer can show the winning reply.
        let Some(any) = start.moves().next() else { return };
        let phrase = phrase(any);
        self.game.play(any);
        if self.game.position().is_over() {
            self.wrong(ExerciseStage::Missed, msg!("coach-in-fact-last", phrase));
        } else {
            self.wrong(ExerciseStage::Stopped, msg!("coach-in-fact-lost", phrase));
        }
    }

    /// Judges the learner's answer to a [`Task::Number`]. Does nothing for any other task.
    pub fn answer_number(&mut self, given: u64) {
        let (Task::Number(task), start, strategy) = (self.task, self.start(), self.game.strategy())
        else {
            return;
        };
        if task.answers(start, strategy).contains(&given) {
            self.right(task.solution(start, strategy));
        } else if let Some(note) = task.misunderstanding(given, start, strategy) {
            self.say(ExerciseStage::Open, note);
        } else {
            self.wrong(ExerciseStage::Missed, task.explain_wrong(given, start, strategy));
        }
    }
}
