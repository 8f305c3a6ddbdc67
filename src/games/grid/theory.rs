//! A grid is solved by a table of its cells: one for each ending.

use std::sync::Arc;

use super::losing_cells::LosingCells;
use super::rules::GridGame;
use super::tame::BothValues;
use super::values::CellValues;
use crate::rules::Ending;
use crate::theory::{
    Cache, Formula, IfTame, Outcome, RowSource, Rows, Solvable, Solved, TableSpec, Values, Work,
};
use crate::words::msg;

const STEPS_PER_CELL_CHECKED: u64 = 5;

impl Solvable for GridGame {
    fn values(&self, cache: &mut Cache, work: &mut Work) -> Solved<dyn Values<Self>> {
        Ok(CellValues::of(&self.ground, Ending::Normal, cache, work)?)
    }

    fn tame_values(&self, cache: &mut Cache, work: &mut Work) -> IfTame<Self> {
        let mut table = |ending| CellValues::of(&self.ground, ending, cache, work);
        let both = BothValues { normal: table(Ending::Normal)?, misere: table(Ending::Misere)? };
        work.spend(STEPS_PER_CELL_CHECKED * self.ground.cells() as u64)?;
        Ok(both.is_tame_from(self).then(|| Arc::new(both) as _))
    }

    fn formula(
        &self,
        ending: Ending,
        cache: &mut Cache,
        work: &mut Work,
    ) -> Option<Solved<dyn Formula<Self>>> {
        let values = CellValues::of(&self.ground, ending, cache, work);
        Some(values.map(|values| Arc::new(LosingCells { ending, values }) as _))
    }

    fn is_value_quick(&self) -> bool {
        true
    }

    fn table_spec(&self) -> TableSpec {
        let ground = self.ground.clone();
        let mut spec = TableSpec::new(self.to_string(), move |ending, _last, work| {
            let values = CellValues::new(&ground, ending, work)?;
            let value = move |index| values.at(index as usize);
            Ok(match ending {
                Ending::Normal => RowSource::Values(Box::new(value)),
                Ending::Misere => RowSource::Outcomes(Box::new(move |index| {
                    Some(Outcome::win_if(value(index)? != 0))
                })),
            })
        });
        spec.rows = Rows::Field {
            rows: self.ground.rows,
            columns: self.ground.columns,
            some_blocked: !self.ground.blocked.is_empty(),
            missing_size: msg!("grid-table-needs-size"),
        };
        spec
    }
}
