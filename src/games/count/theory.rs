//! Which of its two methods solves a line.

use std::sync::Arc;

use super::losing_cells::LosingCells;
use super::rules::NumberLine;
use super::tame::BothValues;
use super::values::CellValues;
use crate::rules::{Ending, Rules};
use crate::theory::{
    BUDGET, Cache, Formula, IfTame, Outcome, RowSource, Rows, Solvable, Solved, TableSpec, Values,
    Work,
};
use crate::words::msg;

const MOST_CELLS_FOR_A_QUICK_VALUE: u128 = 100_000;

impl Solvable for NumberLine {
    fn values(&self, cache: &mut Cache, work: &mut Work) -> Solved<dyn Values<Self>> {
        Ok(self.cell_values(cache, work)?)
    }

    fn tame_values(&self, cache: &mut Cache, work: &mut Work) -> IfTame<Self> {
        let (values, losing) =
            (self.cell_values(cache, work)?, LosingCells::new(self, Ending::Misere));
        Ok(Some(Arc::new(BothValues { values, losing })))
    }

    fn fewest_positions(&self) -> f64 {
        (self.free_to(self.finish()) + 1 - self.free_to(self.at())) as f64
    }

    fn formula(
        &self,
        ending: Ending,
        _cache: &mut Cache,
        _work: &mut Work,
    ) -> Option<Solved<dyn Formula<Self>>> {
        Some(Ok(Arc::new(LosingCells::new(self, ending))))
    }

    fn is_value_quick(&self) -> bool {
        self.size() <= MOST_CELLS_FOR_A_QUICK_VALUE
    }

    fn table_spec(&self) -> TableSpec {
        let line = self.clone();
        let mut spec = TableSpec::new(self.to_string(), move |ending, last, work| {
            Ok(rows(&line, ending, last, work))
        });
        let (some_blocked, missing_end) =
            (!self.blocked().is_empty(), msg!("count-table-needs-end"));
        spec.rows = Rows::Cells { end: self.end(), some_blocked, missing_end };
        spec
    }
}

impl NumberLine {
    fn cell_values(&self, cache: &mut Cache, work: &mut Work) -> Solved<CellValues> {
        cache.table(self.clone(), work, |work| {
            CellValues::new(self, self.at()..=self.finish(), work)
        })
    }
}

fn rows(line: &NumberLine, ending: Ending, last: u64, work: &mut Work) -> RowSource {
    // Values are found from the end, through all the blocked cells that a table leaves out.
    let budget = if last < line.end() { BUDGET } else { u64::MAX };
    let all_values = |work: &mut Work| CellValues::new(line, 0..=line.end(), work).ok();
    let values = if ending.is_misere() { None } else { work.at_most(budget, all_values) };
    let Some(values) = values else {
        let (losing, blocked) = (LosingCells::new(line, ending), line.blocked().clone());
        let outcome =
            move |cell| (!blocked.contains(cell)).then(|| Outcome::win_if(!losing.contains(cell)));
        return RowSource::Outcomes(Box::new(outcome));
    };
    RowSource::Values(Box::new(move |cell| values.of_cell(cell)))
}
