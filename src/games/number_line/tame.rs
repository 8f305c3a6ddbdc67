//! Both values of a line's cells.
//!
//! A line is always tame. Walking back, the two values are swapped for as long as a swap is in
//! reach, and once none is they agree for good. So the losing cells of misère play tell the swaps.

use std::sync::Arc;

use super::losing_cells::LosingCells;
use super::rules::{NumberLine, Say};
use super::values::CellValues;
use crate::theory::{GrundyValues, MoveSink, TameValue, TameValues};

pub struct BothValues {
    pub values: Arc<CellValues>,
    /// In misère play.
    pub losing: LosingCells,
}

impl BothValues {
    fn worth_of(&self, cell: u64, value: u64) -> TameValue {
        TameValue { value, is_swap: value == u64::from(self.losing.contains(cell)) }
    }
}

impl GrundyValues<NumberLine> for BothValues {
    fn pile_value(&self, line: &NumberLine, pile: usize) -> Option<u64> {
        self.values.pile_value(line, pile)
    }

    fn find_moves_that_xor(&self, line: &NumberLine, change: u64, sink: &mut MoveSink<Say>) {
        self.values.find_moves_that_xor(line, change, sink);
    }

    fn steps_to_count(&self, line: &NumberLine) -> u128 {
        self.values.steps_to_count(line)
    }
}

impl TameValues<NumberLine> for BothValues {
    fn worth(&self, line: &NumberLine) -> TameValue {
        self.worth_of(line.at(), self.value(line))
    }

    fn find_moves_to_misere_value(&self, line: &NumberLine, wanted: u64, sink: &mut MoveSink<Say>) {
        let fitting = |value| {
            let cell = self.values.in_reach(line, value)?;
            (self.worth_of(cell, value).misere_value() == wanted).then_some(cell)
        };
        [0, 1].into_iter().find_map(fitting).into_iter().for_each(|cell| sink.push(Say(cell)));
    }
}
