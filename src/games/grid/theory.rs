//! A grid is solved by a table of its cells: one for each ending.

use std::sync::Arc;

use super::losing_cells::LosingCells;
use super::rules::GridGame;
use super::tame::BothValues;
use super::values::CellValues;
use crate::i18n::msg;
use crate::rules::Ending;
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, Outcome, RowSource, Rows, Solvable, Solved,
    TableSpec,
};

const STEPS_PER_CELL_CHECKED: u64 = 5;

impl Solvable for GridGame {
    fn values(&self, cache: &mut Cache, budget: &mut Budget) -> Solved<dyn GrundyValues<Self>> {
        Ok(CellValues::of(&self.spec, Ending::Normal, cache, budget)?)
    }

    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        let mut table = |ending| CellValues::of(&self.spec, ending, cache, budget);
        let both = BothValues { normal: table(Ending::Normal)?, misere: table(Ending::Misere)? };
        budget.spend(STEPS_PER_CELL_CHECKED * self.spec.cells() as u64)?;
        Ok(both.is_tame_from(self).then(|| Arc::new(both) as _))
    }

    fn formula(
        &self,
        ending: Ending,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Option<Solved<dyn Formula<Self>>> {
        let values = CellValues::of(&self.spec, ending, cache, budget);
        Some(values.map(|values| Arc::new(LosingCells { ending, values }) as _))
    }

    fn is_value_quick(&self) -> bool {
        true
    }

    fn table_spec(&self) -> TableSpec {
        let grid = self.spec.clone();
        let mut spec = TableSpec::new(self.to_string(), move |ending, _last, budget| {
            let values = CellValues::new(&grid, ending, budget)?;
            let value = move |index| values.at(index as usize);
            Ok(match ending {
                Ending::Normal => RowSource::Values(Box::new(value)),
                Ending::Misere => RowSource::Outcomes(Box::new(move |index| {
                    Some(Outcome::win_if(value(index)? != 0))
                })),
            })
        });
        spec.rows = Rows::Chessboard {
            rows: self.spec.rows,
            columns: self.spec.columns,
            some_blocked: !self.spec.blocked.is_empty(),
            missing_size: msg!("grid-table-needs-size"),
        };
        spec
    }
}
