//! Grundy values of a number line's cells, which a sum needs.
//!
//! Within a stretch of free cells they repeat every `step + 1`, so the cost follows the blocked
//! cells and not the length.

use std::ops::RangeInclusive;

use super::rules::{NumberLine, Say};
use super::window::Window;
use crate::rules::Rules;
use crate::theory::{Budget, GrundyValues, MoveSink, SolveError};

const STEPS_PER_RUN: u64 = 50;
const STEPS_PER_RUN_READ: u64 = 5;
/// In the place of a value.
const BLOCKED: u64 = u64::MAX;
const REPEATS: u64 = u64::MAX - 1;

/// The cells from `top` down to the next piece. Their values rise by one from `value`, or they are
/// blocked, or they repeat the cells above.
#[derive(Clone, Copy)]
struct Piece {
    top: u64,
    value: u64,
}

pub struct CellValues {
    stride: u64,
    lowest: u64,
    /// From the highest cell down.
    pieces: Vec<Piece>,
}

impl CellValues {
    /// The range must stop at the line's end, or at a cell without a move.
    pub fn new(
        line: &NumberLine,
        range: RangeInclusive<u64>,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let (lowest, highest) = range.into_inner();
        let mut values = Self { stride: line.step() + 1, lowest, pieces: Vec::new() };
        let (mut window, mut above) = (Window::new(line.step()), highest + 1);
        let within = line.stretches().filter(|it| it.first <= highest && it.last >= lowest);
        for stretch in within {
            budget.reach(highest + 1 - above, highest + 1 - lowest);
            values.add_blocked(above, stretch.last + 1, &mut window, budget)?;
            above = stretch.first.max(lowest);
            values.add_free(stretch.last + 1, above, &mut window, budget)?;
        }
        values.add_blocked(above, lowest, &mut window, budget)?;
        Ok(values)
    }

    /// Adds the cells from just below `above` down to `low`.
    fn add_blocked(
        &mut self,
        above: u64,
        low: u64,
        window: &mut Window,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        if above > low {
            self.pieces.push(Piece { top: above - 1, value: BLOCKED });
        }
        let mut left = (above - low).min(self.stride);
        while left > 0 {
            budget.spend(STEPS_PER_RUN)?;
            left -= window.pass_blocked(left);
        }
        Ok(())
    }

    fn add_free(
        &mut self,
        mut above: u64,
        low: u64,
        window: &mut Window,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let period_ends = low.max(above.saturating_sub(self.stride));
        while above > period_ends {
            budget.spend(STEPS_PER_RUN)?;
            budget.foresee(0, size_of_val(&self.pieces[..]) as u128)?;
            let run = window.pass_free(above - period_ends);
            self.pieces.push(Piece { top: above - 1, value: run.first_value.unwrap_or(BLOCKED) });
            above -= run.cells;
        }
        if above > low {
            budget.spend(STEPS_PER_RUN_READ * window.runs() as u64)?;
            self.pieces.push(Piece { top: above - 1, value: REPEATS });
            window.turn((above - low) % self.stride);
        }
        Ok(())
    }

    fn index_of(&self, cell: u64) -> usize {
        self.pieces.partition_point(|piece| piece.top >= cell) - 1
    }

    /// `None` for a blocked cell.
    pub fn of_cell(&self, cell: u64) -> Option<u64> {
        match self.pieces[self.index_of(cell)] {
            Piece { value: BLOCKED, .. } => None,
            Piece { top, value: REPEATS } => {
                self.of_cell(top + self.stride - (top - cell) % self.stride)
            }
            Piece { top, value } => Some(value + (top - cell)),
        }
    }

    /// The cell in reach that has the value. There is never more than one.
    pub fn in_reach(&self, line: &NumberLine, wanted: u64) -> Option<u64> {
        self.cell_with(wanted, line.at() + 1, line.reach().min(line.finish()))
    }

    fn cell_with(&self, wanted: u64, low: u64, high: u64) -> Option<u64> {
        let indices = (low <= high).then(|| self.index_of(high)..=self.index_of(low))?;
        indices.into_iter().find_map(|index| {
            let Piece { top, value } = self.pieces[index];
            let bottom = self.pieces.get(index + 1).map_or(self.lowest, |next| next.top + 1);
            let cell = match value {
                BLOCKED => None,
                REPEATS => {
                    let model = self.cell_with(wanted, top + 1, top + self.stride)?;
                    model.checked_sub((model - top.min(high)).next_multiple_of(self.stride))
                }
                _ => top.checked_sub(wanted.checked_sub(value)?),
            };
            cell.filter(|cell| (bottom.max(low)..=high).contains(cell))
        })
    }
}

impl GrundyValues<NumberLine> for CellValues {
    fn pile_value(&self, line: &NumberLine, _pile: usize) -> Option<u64> {
        self.of_cell(line.at())
    }

    fn find_moves_that_xor(&self, line: &NumberLine, change: u64, sink: &mut MoveSink<Say>) {
        let cell = self.in_reach(line, self.value(line) ^ change);
        cell.into_iter().for_each(|cell| sink.push(Say(cell)));
    }

    fn steps_to_count(&self, line: &NumberLine) -> u128 {
        u128::from(STEPS_PER_RUN_READ) * line.total_moves().min(self.pieces.len() as u128)
    }
}
