//! Answers that are a yes, a no or a number.

use super::state::{Exercise, Stage};
use crate::coach::task::Task;
use crate::position::MovePhrase;
use crate::theory::Outcome;
use crate::words::msg;

impl Exercise {
    /// Answers how the game ends for the player to move.
    pub fn name_outcome(&mut self, claimed: Outcome) {
        let (start, strategy) = (self.start(), self.game.strategy());
        if claimed == strategy.outcome(start) {
            return self.say(Stage::Solved, msg!("coach-right"));
        }
        let phrase = |legal| MovePhrase::new(start, legal).plain();
        // A won position stays on the board, to show what the learner overlooked in it.
        if let Some(win) = strategy.win_to_teach(start, &[]) {
            return self.wrong(Stage::Missed, msg!("coach-in-fact-won", phrase = phrase(win)));
        }
        let Some(any) = start.moves().next() else { return };
        let phrase = phrase(any);
        self.game.play(any);
        if self.game.position().is_over() {
            self.wrong(Stage::Missed, msg!("coach-in-fact-last", phrase));
        } else {
            self.wrong(Stage::Stopped, msg!("coach-in-fact-lost", phrase));
        }
    }

    pub fn name_number(&mut self, given: u64) {
        let (Task::Number(task), start, strategy) = (self.task, self.start(), self.game.strategy())
        else {
            return;
        };
        if task.answers(start, strategy).contains(&given) {
            self.right(task.solution(start, strategy));
        } else if let Some(note) = task.misreading(given, start, strategy) {
            self.say(Stage::Open, note);
        } else {
            self.wrong(Stage::Missed, task.why_not(given, start, strategy));
        }
    }
}
