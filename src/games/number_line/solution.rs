//! The number line is solved by its losing cells when it is alone, and by Grundy values in a sum.

use std::sync::Arc;

use super::losing_cells::LosingCells;
use super::rules::NumberLine;
use super::values::NumberLineValues;
use crate::i18n::msg;
use crate::rules::{Ending, Rules};
use crate::theory::{
    Budget, Cache, GrundyValues, MaybeTame, Outcome, OwnFormula, RowSource, Rows, STEP_LIMIT,
    Solvable, Solved, TableSpec, TameByOutcome,
};

const MAX_CELLS_FOR_A_QUICK_VALUE: u128 = 100_000;

impl Solvable for NumberLine {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        Ok(self.cell_values(cache, budget)?)
    }

    /// Every number line is tame. Going back from the end, a cell is a swap for as long as a swap
    /// is in its reach. From the first cell where none is, the two values stay equal.
    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        let normal = self.cell_values(cache, budget)?;
        let misere = Arc::new(LosingCells::new(self, Ending::Misere));
        Ok(Some(Arc::new(TameByOutcome { normal, misere })))
    }

    fn min_positions(&self) -> f64 {
        (self.free_to(self.finish()) + 1 - self.free_to(self.at())) as f64
    }

    fn formula(
        &self,
        ending: Ending,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> OwnFormula<Self> {
        Some(Ok(Arc::new(LosingCells::new(self, ending))))
    }

    fn is_value_quick(&self) -> bool {
        self.size() <= MAX_CELLS_FOR_A_QUICK_VALUE
    }

    fn table_spec(&self) -> TableSpec {
        let line = self.clone();
        let mut spec = TableSpec::new(self.to_string(), move |ending, last, budget| {
            Ok(rows(&line, ending, last, budget))
        });
        let (some_blocked, missing_end) =
            (!self.blocked().is_empty(), msg!("count-table-needs-end"));
        spec.rows = Rows::Cells { end: self.end(), some_blocked, missing_end };
        spec
    }
}

impl NumberLine {
    fn cell_values(&self, cache: &mut Cache, budget: &mut Budget) -> Solved<NumberLineValues> {
        cache.table(self.clone(), budget, |budget| {
            NumberLineValues::new(self, self.at()..=self.finish(), budget)
        })
    }
}

fn rows(line: &NumberLine, ending: Ending, last: u64, budget: &mut Budget) -> RowSource {
    // Values are found from the end of the line, so even a short table needs the whole line. If
    // that would take long, the table says only who wins.
    let most_steps = if last < line.end() { STEP_LIMIT } else { u64::MAX };
    let all_values = |budget: &mut Budget| NumberLineValues::new(line, 0..=line.end(), budget).ok();
    let values = if ending.is_misere() { None } else { budget.at_most(most_steps, all_values) };
    let Some(values) = values else {
        let (losing, blocked) = (LosingCells::new(line, ending), line.blocked().clone());
        let outcome =
            move |cell| (!blocked.contains(cell)).then(|| Outcome::win_if(!losing.contains(cell)));
        return RowSource::Outcomes(Box::new(outcome));
    };
    RowSource::Values(Box::new(move |cell| values.of_cell(cell)))
}
