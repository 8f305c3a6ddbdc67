//! Judges answers that are given by marking cells on a chart.

use super::{Exercise, ExerciseStage};
use crate::coach::marking::{AnswerKey, cell_name};
use crate::coach::task::Task;
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::Cell;

impl Exercise {
    pub(super) fn answer_key(&self) -> Option<AnswerKey<'_>> {
        AnswerKey::of(self.start(), self.game.strategy())
    }

    fn first_fault(&self) -> Option<(Cell, Position)> {
        self.answer_key()?.first_fault(&self.marks)
    }

    /// Marks `cell` as losing. In [`Task::MarkTheLosers`] this toggles the mark without judging it.
    /// In [`Task::MarkBackwards`] it is judged at once, and must be the next losing cell from the
    /// end.
    pub fn mark(&mut self, cell: Cell) {
        let (name, Some(key)) = (cell_name(cell), self.answer_key()) else { return };
        let Some(position) = key.chart.position(cell) else {
            let note = if key.chart.contains(cell) {
                msg!("coach-mark-blocked", cell = name)
            } else {
                msg!("coach-mark-nowhere", cell = name)
            };
            return self.say(ExerciseStage::Open, note);
        };
        self.fault = None;
        if self.task == Task::MarkTheLosers {
            self.marks = &self.marks ^ &[cell].into();
            self.say(ExerciseStage::Open, Message::default());
        } else if self.game.strategy().is_won(&position) {
            self.refute(cell, &position);
        } else if self.first_fault().is_some_and(|(first, _)| first == cell) {
            self.marks.insert(cell);
            match self.first_fault() {
                Some(_) => {
                    let note = self.who_can_reach(cell);
                    self.say(ExerciseStage::Open, note)
                }
                None => self.check_marks(),
            }
        } else if !self.marks.contains(&cell) {
            self.say(ExerciseStage::Open, msg!("coach-mark-too-early"));
        }
    }

    /// Praises a right mark, and names the cells that it rules out.
    fn who_can_reach(&self, trap: Cell) -> Message {
        let (Some(key), marked) = (self.answer_key(), [trap].into()) else {
            return Message::default();
        };
        let cells = key.chart.cells().map(|(cell, _)| cell);
        let from =
            Vec::from_iter(cells.filter(|&cell| key.chart.reached_from(cell, &marked).is_some()));
        let (count, from) = (from.len(), Message::all_of(from.into_iter().map(cell_name)));
        msg!("coach-mark-right", cell = cell_name(trap), count, from)
    }

    pub fn check_marks(&mut self) {
        match (self.first_fault(), self.answer_key()) {
            (Some((cell, position)), _) => self.refute(cell, &position),
            (None, Some(key)) => {
                self.right(msg!("coach-answer-marks", cells = key.losing_cells_message()))
            }
            (None, None) => {}
        }
    }

    fn refute(&mut self, cell: Cell, position: &Position) {
        if let Some((fault, reason)) = self.answer_key().map(|key| key.refute(cell, position)) {
            self.fault = Some(fault);
            self.wrong(ExerciseStage::Open, reason);
        }
    }
}
