//! A grid is solved by a table of the values of its cells, with one table for each ending.

use std::sync::Arc;

use super::rules::GridGame;
use super::spec::Square;
use super::values::GridValues;
use crate::i18n::msg;
use crate::rules::Ending;
use crate::theory::{
    Budget, Cache, GrundyValues, MaybeTame, OwnFormula, RowSource, Rows, Solvable, Solved,
    TableSpec, TameByOutcome, TameValue,
};

const STEPS_PER_CELL_CHECKED: u64 = 5;

impl Solvable for GridGame {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        Ok(GridValues::of(&self.spec, Ending::Normal, cache, budget)?)
    }

    /// Some grids are tame and some are not, so this compares the two values of every cell from the
    /// token's diagonal on.
    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        let mut table = |ending| GridValues::of(&self.spec, ending, cache, budget);
        let (normal, misere) = (table(Ending::Normal)?, table(Ending::Misere)?);
        budget.spend(STEPS_PER_CELL_CHECKED * self.spec.cells() as u64)?;
        let diagonal = |square: Square| square.row + square.column;
        let ahead = self.spec.backwards().take_while(|&it| diagonal(it) >= diagonal(self.at));
        for index in ahead.map(|square| self.spec.index(square)) {
            if let (Some(value), Some(misere_value)) = (normal.at(index), misere.at(index))
                && TameValue::of(value, misere_value).is_none()
            {
                return Ok(None);
            }
        }
        Ok(Some(Arc::new(TameByOutcome { normal, misere })))
    }

    fn formula(&self, ending: Ending, cache: &mut Cache, budget: &mut Budget) -> OwnFormula<Self> {
        let values = GridValues::of(&self.spec, ending, cache, budget);
        Some(values.map(|values| values as _))
    }

    fn is_value_quick(&self) -> bool {
        true
    }

    fn table_spec(&self) -> TableSpec {
        let grid = self.spec.clone();
        let mut spec = TableSpec::new(self.to_string(), move |ending, _last, budget| {
            let values = GridValues::new(&grid, ending, budget)?;
            Ok(RowSource::of_values(ending, move |index| values.at(index as usize)))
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
