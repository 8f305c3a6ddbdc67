//! Judges the cells that a learner marks as losing.

use std::collections::BTreeSet;

use crate::explain::{Chart, MovePhrase};
use crate::i18n::{Message, msg};
use crate::position::Position;
use crate::rules::Cell;
use crate::solver::Strategy;

/// A cell to point out on the board, because it was wrongly marked, left unmarked, or moved to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WrongCell {
    pub cell: Cell,
    /// The cell that the winning move leads to, if there is such a move and it stays on the chart.
    pub leads_to: Option<Cell>,
}

/// A cell as it is written in a sentence: `7`, or `(2,3)`.
pub fn cell_name(cell: Cell) -> String {
    cell.second.map_or(cell.to_string(), |second| format!("({},{second})", cell.first))
}

/// A chart, with what the solver says of each cell.
pub(super) struct AnswerKey<'a> {
    pub chart: Chart,
    strategy: &'a Strategy,
}

impl<'a> AnswerKey<'a> {
    /// `None` if the position has no chart.
    pub fn of(position: &Position, strategy: &'a Strategy) -> Option<Self> {
        Some(Self { chart: Chart::to_mark(position)?, strategy })
    }

    pub fn losing_cells(&self) -> BTreeSet<Cell> {
        let losing = self.chart.cells().filter(|(_, position)| !self.strategy.is_won(position));
        losing.map(|(cell, _)| cell).collect()
    }

    /// The losing cells as a list for a sentence, starting from the end of the game.
    pub fn losing_cells_message(&self) -> Message {
        let mut cells = Vec::from_iter(self.losing_cells());
        cells.sort_by_key(|&cell| self.chart.position(cell).map(|position| position.size()));
        Message::all_of(cells.into_iter().map(cell_name))
    }

    /// Of the cells that are wrongly marked or wrongly left unmarked, the one nearest the end of
    /// the game, together with its position.
    pub fn first_fault(&self, marks: &BTreeSet<Cell>) -> Option<(Cell, Position)> {
        let wrong = |(cell, position): &(Cell, Position)| {
            marks.contains(cell) == self.strategy.is_won(position)
        };
        self.chart.cells().filter(wrong).min_by_key(|(_, position)| position.size())
    }

    /// Explains why the learner was wrong about `cell`, whose position is `position`. Returns what
    /// to point out on the board and what to say.
    pub fn refute(&self, cell: Cell, position: &Position) -> (WrongCell, Message) {
        let win = self.strategy.first_wins(position, 1).first().copied();
        let name = cell_name(cell);
        let reason = match win {
            Some(win) => msg!(
                "coach-mark-has-win",
                cell = name,
                phrase = MovePhrase::new(position, win).plain()
            ),
            None if self.strategy.is_won(position) => msg!("coach-mark-has-won", cell = name),
            None if position.is_over() => msg!("coach-missed-end", cell = name),
            None => msg!("coach-missed", cell = name),
        };
        // A move may lead off the chart: to a split heap, or to another limit on the take.
        let next = win.map(|win| position.after(win));
        let target = self.chart.cells().find(|(_, there)| Some(there) == next.as_ref());
        (WrongCell { cell, leads_to: target.map(|(target, _)| target) }, reason)
    }
}
