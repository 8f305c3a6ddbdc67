//! Grundy values of a number line's cells, which a sum needs.
//!
//! Within a run of free cells the values repeat every `step + 1` cells. Only the first period of
//! each run is computed, so the cost depends on the blocked cells and not on the length.

use std::ops::RangeInclusive;

use super::rules::NumberLine;
use super::window::ReachWindow;
use crate::rules::{MoveArgs, Rules};
use crate::theory::{Budget, GrundyValues, MoveSink, SolveError};

const STEPS_PER_RUN: u64 = 50;
const STEPS_PER_RUN_READ: u64 = 5;
/// These two stand in [`Segment::value`] for cells that have no values of their own.
const BLOCKED: u64 = u64::MAX;
const REPEATS: u64 = u64::MAX - 1;

/// The cells from `top` down to the next segment. `top` has `value`, and each cell below has one
/// more. Or else `value` is [`BLOCKED`], or [`REPEATS`] if they repeat the period above them.
#[derive(Clone, Copy)]
struct Segment {
    top: u64,
    value: u64,
}

pub struct NumberLineValues {
    stride: u64,
    lowest: u64,
    /// The segments, from the highest cell down.
    segments: Vec<Segment>,
}

impl NumberLineValues {
    /// Computes the values of the cells in `range`. No move may lead past the top of the range, so
    /// that must be the end of the line or a cell without a move.
    pub fn new(
        line: &NumberLine,
        range: RangeInclusive<u64>,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let (lowest, highest) = range.into_inner();
        let mut values = Self { stride: line.step() + 1, lowest, segments: Vec::new() };
        let (mut window, mut above) = (ReachWindow::new(line.step()), highest + 1);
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

    /// Adds the blocked cells from `above - 1` down to `low`.
    fn add_blocked(
        &mut self,
        above: u64,
        low: u64,
        window: &mut ReachWindow,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        if above > low {
            self.segments.push(Segment { top: above - 1, value: BLOCKED });
        }
        let mut left = (above - low).min(self.stride);
        while left > 0 {
            budget.spend(STEPS_PER_RUN)?;
            left -= window.pass_blocked(left);
        }
        Ok(())
    }

    /// Adds the free cells from `above - 1` down to `low`.
    fn add_free(
        &mut self,
        mut above: u64,
        low: u64,
        window: &mut ReachWindow,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let period_ends = low.max(above.saturating_sub(self.stride));
        while above > period_ends {
            budget.spend(STEPS_PER_RUN)?;
            budget.foresee(0, size_of_val(&self.segments[..]) as u128)?;
            let run = window.pass_free(above - period_ends);
            self.segments
                .push(Segment { top: above - 1, value: run.first_value.unwrap_or(BLOCKED) });
            above -= run.cells;
        }
        if above > low {
            budget.spend(STEPS_PER_RUN_READ * window.runs() as u64)?;
            self.segments.push(Segment { top: above - 1, value: REPEATS });
            window.rotate((above - low) % self.stride);
        }
        Ok(())
    }

    fn index_of(&self, cell: u64) -> usize {
        self.segments.partition_point(|segment| segment.top >= cell) - 1
    }

    /// The value of a cell, or `None` if it is blocked.
    pub fn of_cell(&self, cell: u64) -> Option<u64> {
        match self.segments[self.index_of(cell)] {
            Segment { value: BLOCKED, .. } => None,
            Segment { top, value: REPEATS } => {
                self.of_cell(top + self.stride - (top - cell) % self.stride)
            }
            Segment { top, value } => Some(value + (top - cell)),
        }
    }

    /// The cell in reach whose value is `wanted`. The cells in reach all differ in value.
    fn in_reach(&self, line: &NumberLine, wanted: u64) -> Option<u64> {
        self.cell_with(wanted, line.at() + 1, line.reach().min(line.finish()))
    }

    fn cell_with(&self, wanted: u64, low: u64, high: u64) -> Option<u64> {
        if low > high {
            return None;
        }
        (self.index_of(high)..=self.index_of(low)).find_map(|index| {
            let Segment { top, value } = self.segments[index];
            let bottom = self.segments.get(index + 1).map_or(self.lowest, |next| next.top + 1);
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

impl GrundyValues<NumberLine> for NumberLineValues {
    fn pile_value(&self, line: &NumberLine, _pile: usize) -> Option<u64> {
        self.of_cell(line.at())
    }

    fn find_moves_that_xor(&self, line: &NumberLine, change: u64, sink: &mut MoveSink) {
        let cell = self.in_reach(line, self.value(line) ^ change);
        sink.extend(cell.map(|cell| MoveArgs::new(&[cell])));
    }

    fn steps_to_count(&self, line: &NumberLine) -> u128 {
        u128::from(STEPS_PER_RUN_READ) * line.total_moves().min(self.segments.len() as u128)
    }
}
