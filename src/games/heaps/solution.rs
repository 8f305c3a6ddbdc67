//! Chooses the table, or the rule for misère play, that solves a game on heaps.

use std::sync::Arc;

use super::exceptions::WithExceptions;
use super::heap_game::HeapGame;
use super::min_positions::min_positions;
use super::min_search::min_search;
use super::one_heap_misere::OneHeapMisere;
use super::rules::Heaps;
use super::table::HeapTable;
use crate::rules::Ending;
use crate::theory::{
    Budget, Cache, Entries, GrundyValues, MaybeTame, Outcome, OwnFormula, Recurrence, RowSource,
    Sequence, Solvable, SolveError, Solved, TableError, TableSpec, Tally,
};

impl<R: HeapGame> Solvable for Heaps<R> {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        Ok(Arc::new(self.table(Entries::GrundyValues, cache, budget)?))
    }

    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        let is_known_tame = self.rule.recurrence().is_subtraction();
        let entries = if is_known_tame { Entries::GrundyValues } else { Entries::TameValues };
        let table = self.table(entries, cache, budget)?;
        Ok(table.reaches(self.largest_heap()).then(|| Arc::new(table) as _))
    }

    fn formula(&self, ending: Ending, cache: &mut Cache, budget: &mut Budget) -> OwnFormula<Self> {
        // Under a condition it is slow to find out whether a heap has a move, so every heap that
        // is not empty is taken to have one.
        let is_one_heap = || match self.rule.recurrence() {
            Recurrence::Condition(_) => {
                self.sizes.iter().filter(|&&size| size > 0).nth(1).is_none()
            }
            _ => self.live_heaps().nth(1).is_none(),
        };
        if !ending.is_misere() || Self::CUTS_ANYWHERE || !is_one_heap() {
            return None;
        }
        let table = self.table(Entries::MisereOutcomes, cache, budget);
        Some(table.map(|table| Arc::new(OneHeapMisere(table)) as _))
    }

    fn misere_rule(&self, cache: &mut Cache, budget: &mut Budget) -> OwnFormula<Self> {
        let mixes = self.rule.misere_exceptions()?;
        let table = self.table(Entries::GrundyValues, cache, budget);
        Some(table.map(|table| Arc::new(WithExceptions { table, mixes }) as _))
    }

    fn prepare_search(&self, cache: &mut Cache, budget: &mut Budget) -> Result<(), SolveError> {
        match self.rule.recurrence() {
            Recurrence::Condition(_) => self.table(Entries::GrundyValues, cache, budget).map(drop),
            _ => Ok(()),
        }
    }

    fn min_positions(&self) -> f64 {
        min_positions(&self.rule.recurrence(), &self.sizes)
    }

    fn min_search(&self) -> Tally {
        let positions_alone = || Tally { positions: self.min_positions(), ..Tally::ONE };
        min_search(&self.rule.recurrence(), &self.sizes).unwrap_or_else(positions_alone)
    }

    fn table_spec(&self) -> TableSpec {
        let name = Self { rule: self.rule.clone(), sizes: Vec::new() }.to_string();
        let game = self.clone();
        let mut spec =
            TableSpec::new(name, move |ending, last, budget| game.rows(ending, last, budget));
        spec.period_note = R::period_note();
        spec
    }
}

impl<R: HeapGame> Heaps<R> {
    fn table(
        &self,
        entries: Entries,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Result<HeapTable, SolveError> {
        HeapTable::new(self.rule.recurrence(), entries, self.largest_heap(), cache, budget)
    }

    fn rows(
        &self,
        ending: Ending,
        last: u64,
        budget: &mut Budget,
    ) -> Result<RowSource, TableError> {
        let recurrence = self.rule.recurrence();
        if ending.is_misere() && recurrence.splits() {
            return self.one_heap(last).misere_rows_with_splits(budget);
        }
        let entries =
            if ending.is_misere() { Entries::MisereOutcomes } else { Entries::GrundyValues };
        let mut sequence = Sequence::new(&recurrence, entries);
        sequence.extend_to(last, budget)?;
        Ok(RowSource::Sequence(sequence.into()))
    }

    /// The misère rows of a game whose heaps split, up to the size of this position's one heap.
    fn misere_rows_with_splits(self, budget: &mut Budget) -> Result<RowSource, TableError> {
        let cache = &mut Cache::default();
        let is_won: Box<dyn Fn(&Self) -> bool> = if let Some(rule) = self.misere_rule(cache, budget)
        {
            let rule = rule?;
            Box::new(move |heap| rule.is_won(heap))
        } else if let Some(tame) = self.tame_values(cache, budget)? {
            Box::new(move |heap| tame.tame_value(heap).misere_value() != 0)
        } else {
            return RowSource::searched(|size| self.one_heap(size), self.largest_heap(), budget);
        };
        let outcome = move |size| Some(Outcome::win_if(is_won(&self.one_heap(size))));
        Ok(RowSource::Outcomes(Box::new(outcome)))
    }
}
