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
        let win = strategy.win_to_teach(start, &[]);
        let Some(shown) = win.or_else(|| start.moves().next()) else { return };
        let phrase = MovePhrase::new(start, shown).plain();
        self.game.play(shown);
        match win {
            Some(_) => self.wrong(Stage::Missed, msg!("coach-in-fact-won", phrase)),
            None if self.game.position().is_over() => {
                self.wrong(Stage::Missed, msg!("coach-in-fact-last", phrase))
            }
            None => self.wrong(Stage::Stopped, msg!("coach-in-fact-lost", phrase)),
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
