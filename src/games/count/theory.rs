//! Which of its two methods solves a line.

use std::sync::Arc;

use super::losing_cells::LosingCells;
use super::rules::{NumberLine, Say};
use super::values::CellValues;
use crate::rules::{Ending, Rules};
use crate::theory::{
    Cache, Formula, Outcome, RowSource, Rows, Solvable, Solved, TableSpec, Unfinished, Values, Work,
};
use crate::words::{Message, msg};

const MOST_CELLS_FOR_A_QUICK_VALUE: u128 = 100_000;
/// Values are found from the end, through all the cells that a table leaves out.
const MOST_CELLS_UNSEEN: u64 = 10_000_000;

impl Solvable for NumberLine {
    fn values(&self, cache: &mut Cache, work: &mut Work) -> Solved<dyn Values<Self>> {
        // Filed under the line as it stands when its game is over.
        let (kept, over) = (cache.tables::<Self, CellValues>(), self.after(Say(self.finish())));
        if let Some(values) = kept.get(&over).filter(|values| values.covers(self.at())) {
            return Ok(values.clone());
        }
        let values = Arc::new(CellValues::new(self, self.at()..=self.finish(), work)?);
        kept.insert(over, values.clone());
        Ok(values)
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

    fn table_spec(&self) -> Result<TableSpec, Message> {
        let line = self.clone();
        let mut spec = TableSpec::new(self.to_string(), move |ending, last, work| {
            rows(&line, ending, last, work)
        });
        let (some_blocked, missing_end) =
            (!self.blocked().is_empty(), msg!("count-table-needs-end"));
        spec.rows = Rows::Cells { end: self.end(), some_blocked, missing_end };
        Ok(spec)
    }
}

fn rows(
    line: &NumberLine,
    ending: Ending,
    last: u64,
    work: &mut Work,
) -> Result<RowSource, Unfinished> {
    if ending.is_misere() || line.end() - last > MOST_CELLS_UNSEEN {
        let (losing, blocked) = (LosingCells::new(line, ending), line.blocked().clone());
        let outcome =
            move |cell| (!blocked.contains(cell)).then(|| Outcome::win_if(!losing.contains(cell)));
        return Ok(RowSource::Outcomes(Box::new(outcome)));
    }
    let values = CellValues::new(line, 0..=line.end(), work)?;
    Ok(RowSource::Values(Box::new(move |cell| values.of_cell(cell))))
}
