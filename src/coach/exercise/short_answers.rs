//! Judges answers that are an outcome (win or loss), a number or a reason.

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

    /// Judges the choice of the reason with this number, counted from 1.
    pub fn answer_reason(&mut self, number: u64) {
        let chosen = (1..).zip(&self.reasons).find(|&(each, _)| each == number);
        match chosen.map(|(_, reason)| reason.rebuttal.clone()) {
            Some(Some(rebuttal)) => self.wrong(ExerciseStage::Missed, rebuttal),
            Some(None) => self.say(ExerciseStage::Solved, msg!("coach-right")),
            None => {
                let note = msg!("coach-no-such-reason", reasons = self.reasons.len());
                self.say(ExerciseStage::Open, note)
            }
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
