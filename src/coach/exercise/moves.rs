//! Judges answers that are moves, and plays the computer's replies.

use super::{Exercise, ExerciseStage};
use crate::coach::marking::WrongCell;
use crate::coach::task::Task;
use crate::explain;
use crate::i18n::{Message, msg};
use crate::play::Player;
use crate::position::{Move, Position};

/// A wrong move, kept to be shown again in a report.
#[derive(Clone)]
pub struct WrongMove {
    pub position: Position,
    pub played: Move,
    pub better: Move,
    /// What was wrong with it.
    pub words: Message,
}

impl Exercise {
    /// Judges a legal move as the learner's answer. Any winning move is right.
    pub fn play(&mut self, legal: Move) {
        if self.task == Task::TryMoves {
            return self.try_move(legal);
        }
        let mistake = self.game.mistake(self.game.position(), legal);
        if mistake.is_none() && self.task == Task::FindEveryMove {
            return self.record_found(legal);
        }
        self.fault = if mistake.is_some() { self.missed_target(legal) } else { None };
        if let Some(mistake) = &mistake {
            let (position, words) = (self.game.position().clone(), mistake.message.clone());
            let better = explain::win_to_teach(self.game.strategy(), &position, &[]);
            self.wrong_move =
                better.map(|better| WrongMove { position, played: legal, better, words });
        }
        self.game.play(legal);
        let next = self.game.position();
        match (mistake, self.task) {
            (Some(mistake), _) if next.is_over() => {
                self.wrong(ExerciseStage::Missed, mistake.message)
            }
            (Some(mistake), _) => self.wrong(ExerciseStage::Stopped, mistake.message),
            _ if next.is_over() => self.say(ExerciseStage::Solved, msg!("coach-won")),
            (None, Task::WinIt) => self.say(ExerciseStage::Open, Message::default()),
            (None, _) => self.say(ExerciseStage::Solved, msg!("coach-right")),
        }
    }

    /// On a number line, the cell that `played` lands on and the cell that the winning move lands
    /// on. Returns `None` for other games.
    fn missed_target(&self, played: Move) -> Option<WrongCell> {
        let position = self.game.position();
        position.number_line()?;
        let cell_of = |legal: Move| position.part(0).cell_of(legal.args);
        let cell = cell_of(played)?;
        Some(WrongCell {
            cell,
            leads_to: explain::win_to_teach(self.game.strategy(), position, &[]).and_then(cell_of),
        })
    }

    /// Records a winning move in [`Task::FindEveryMove`], without playing it.
    fn record_found(&mut self, win: Move) {
        if self.found.contains(&win) {
            return self.say(ExerciseStage::Open, msg!("coach-found-already"));
        }
        self.found.push(win);
        let wins = self.found.len() as u128;
        if self.game.strategy().wins(self.start(), 0).count == wins {
            self.right(msg!("coach-found-all", wins));
        } else {
            self.say(ExerciseStage::Open, msg!("coach-found-some", wins));
        }
    }

    /// Plays the computer's move, either to continue the game or to answer the move that the
    /// exercise has stopped on.
    pub fn reply(&mut self) {
        if self.is_over() || self.game.reply().is_none() {
            return;
        }
        self.fault = None;
        let phrase = self.game.phrase(self.game.plies() - 1).present();
        match (self.task, self.stage, self.game.winner()) {
            (Task::TryMoves, ..) => self.finish_trial(phrase),
            (_, ExerciseStage::Stopped, winner) => {
                let reply = match winner {
                    Some(_) => msg!("coach-reply-wins", phrase),
                    None => msg!("coach-reply-leads", phrase),
                };
                self.say(ExerciseStage::Missed, reply);
            }
            (_, _, Some(Player::You)) => self.say(ExerciseStage::Solved, msg!("coach-won")),
            _ => self.feedback = msg!("coach-reply", phrase),
        }
    }

    /// Whether there is a wrong move to take back.
    pub fn can_retry(&self) -> bool {
        let is_a_try = matches!(self.task, Task::FindTheMove | Task::FindEveryMove | Task::WinIt);
        is_a_try && matches!(self.stage, ExerciseStage::Stopped | ExerciseStage::Missed)
    }

    /// Takes back a move that was wrong or only tried, so that the learner can make another. A miss
    /// still counts.
    pub fn retry(&mut self) {
        self.game.undo();
        self.fault = None;
        self.say(ExerciseStage::Open, Message::default());
    }
}
