//! Grundy values of a number line's cells, which a sum needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::rules::NumberLine;
use crate::theory::{Refusal, Values, Work};

const STEPS_PER_CELL: u64 = 60;
const BLOCKED: u32 = u32::MAX;

pub struct CellValues {
    last: u64,
    /// From `last` backwards.
    values: Vec<u32>,
}

impl CellValues {
    /// The range must stop at the line's end, or at a cell without a move.
    pub fn new(
        line: &NumberLine,
        range: RangeInclusive<u64>,
        work: &mut Work,
    ) -> Result<Self, Refusal> {
        let (last, cells) = (*range.end(), range.end() - range.start() + 1);
        work.foresee(u128::from(cells) * u128::from(STEPS_PER_CELL), u128::from(cells) * 4)?;
        let mut values = Vec::with_capacity(cells as usize);
        // The cells in reach all differ in value, so the mex is the least value that has dropped
        // out of reach, or else one not used yet.
        let (mut dropped, mut unused) = (BinaryHeap::new(), 0..);
        let mut blocked = line.blocked().ranges().rev().peekable();
        for back in 0..cells {
            work.reach(back, cells);
            work.spend(STEPS_PER_CELL)?;
            let leaving = back.checked_sub(line.step() + 1).map(|index| values[index as usize]);
            dropped.extend(leaving.filter(|&value| value != BLOCKED).map(Reverse));
            let cell = last - back;
            while blocked.next_if(|range| *range.start() > cell).is_some() {}
            let free = blocked.peek().is_none_or(|range| *range.end() < cell);
            let mex = free.then(|| dropped.pop().map(|least| least.0).or_else(|| unused.next()));
            values.push(mex.flatten().unwrap_or(BLOCKED));
        }
        Ok(Self { last, values })
    }

    pub fn covers(&self, cell: u64) -> bool {
        self.last - cell < self.values.len() as u64
    }

    /// `None` for a blocked cell.
    pub fn of_cell(&self, cell: u64) -> Option<u64> {
        let value = self.values[(self.last - cell) as usize];
        (value != BLOCKED).then_some(value.into())
    }
}

impl Values<NumberLine> for CellValues {
    fn pile_value(&self, line: &NumberLine, _pile: usize) -> Option<u64> {
        self.of_cell(line.at())
    }
}
