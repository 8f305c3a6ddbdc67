//! Solves any small game with a [`MexTable`] of all the positions that can follow its start.

use super::Small;
use crate::i18n::msg;
use crate::rules::{Ending, MoveArgs, SmallGame};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MexTable, MoveSink, OwnFormula, RowSource, Rows, Search,
    Solvable, SolveError, Solved, TableError, TableSpec,
};

impl<G: SmallGame> Solvable for Small<G> {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        Ok(self.mex_table(Ending::Normal, cache, budget)?)
    }

    fn table_spec(&self) -> TableSpec {
        let options = self.game.written_options();
        let name = options.map_or(G::NAME.into(), |options| format!("{} {options}", G::NAME));
        let game = self.game.clone();
        let mut spec =
            TableSpec::new(name, move |ending, last, budget| rows(&game, ending, last, budget));
        if G::TABLE_OF_PAIRS {
            spec.rows = Rows::Pairs;
        }
        let samples = [0, 1, 2, 3].map(|index| at_row(&self.game, index, 1));
        if samples.contains(&None) {
            spec.note = Some(msg!("table-legend-no-position"));
        }
        spec
    }

    /// Independent piles are better solved by adding up their values, or in misère play by the
    /// search. Any other game is solved as a whole, which also gives its exact lengths.
    fn formula(&self, ending: Ending, cache: &mut Cache, budget: &mut Budget) -> OwnFormula<Self> {
        if G::INDEPENDENT_PILES {
            return None;
        }
        Some(self.mex_table(ending, cache, budget).map(|table| table as _))
    }

    fn prepare_search(&self, _cache: &mut Cache, budget: &mut Budget) -> Result<(), SolveError> {
        MexTable::foresee(&self.game, budget)?;
        let average_moves = self.game.legal_moves().count() as f64 / 2.0;
        Search::<Self>::foresee_listing(self.min_positions() * average_moves, budget)
    }

    fn min_positions(&self) -> f64 {
        self.game.count_positions().unwrap_or(1.0)
    }

    fn is_value_quick(&self) -> bool {
        true
    }
}

impl<G: SmallGame> Small<G> {
    fn mex_table(
        &self,
        ending: Ending,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<MexTable<G>> {
        cache.table((self.game.clone(), ending), budget, |budget| {
            MexTable::foresee(&self.game, budget)?;
            let table = MexTable::new(ending);
            table.solve(&self.game, budget)?;
            Ok(table)
        })
    }
}

impl<G: SmallGame> GrundyValues<Small<G>> for MexTable<G> {
    fn pile_value(&self, small: &Small<G>, pile: usize) -> Option<u64> {
        if G::INDEPENDENT_PILES {
            let alone = small.game.with_sizes(vec![small.sizes()[pile]])?;
            return Some(self.entry(&alone).value.into());
        }
        (pile == 0).then(|| self.entry(&small.game).value.into())
    }
}

/// Each winning move in numeric order, with the length of the game that it leaves.
fn wins_with_lengths<G: SmallGame>(table: &MexTable<G>, game: &G) -> Vec<(MoveArgs, u32)> {
    let mut wins = Vec::new();
    for legal in game.legal_moves() {
        let mut next = game.clone();
        next.apply(legal);
        let entry = table.entry(&next);
        if entry.value == 0 {
            wins.push((legal, entry.length));
        }
    }
    wins.sort_unstable();
    wins
}

impl<G: SmallGame> Formula<Small<G>> for MexTable<G> {
    fn is_won(&self, small: &Small<G>) -> bool {
        self.entry(&small.game).value != 0
    }

    fn find_wins(&self, small: &Small<G>, sink: &mut MoveSink) {
        sink.extend(wins_with_lengths(self, &small.game).into_iter().map(|(win, _)| win));
    }

    fn moves_left(&self, small: &Small<G>) -> Option<u128> {
        Some(self.entry(&small.game).length.into())
    }

    fn quickest_wins(&self, small: &Small<G>) -> Option<Vec<MoveArgs>> {
        let length = self.entry(&small.game).length;
        let wins = wins_with_lengths(self, &small.game).into_iter();
        Some(wins.filter(|&(_, rest)| rest + 1 == length).map(|(win, _)| win).collect())
    }
}

/// The position at `index` in a table whose piles go up to `last`, if the game has that position.
fn at_row<G: SmallGame>(game: &G, index: u64, last: u64) -> Option<G> {
    let sizes =
        if G::TABLE_OF_PAIRS { vec![index / (last + 1), index % (last + 1)] } else { vec![index] };
    game.with_sizes(sizes)
}

fn rows<G: SmallGame>(
    game: &G,
    ending: Ending,
    last: u64,
    budget: &mut Budget,
) -> Result<RowSource, TableError> {
    let last_row = if G::TABLE_OF_PAIRS { Rows::Pairs.last_entry(last) } else { last };
    if G::INDEPENDENT_PILES && ending.is_misere() {
        let position = |index| at_row(game, index, last).expect("independent piles have any size");
        return RowSource::searched(|index| Small::new(position(index)), last_row, budget);
    }
    if let Some(largest) = at_row(game, last_row, last) {
        MexTable::foresee(&largest, budget)?;
    }
    budget.keep(size_of::<Option<u32>>() * last_row as usize)?;
    let (table, mut values) = (MexTable::new(ending), Vec::new());
    for index in 0..=last_row {
        budget.reach(index, last_row);
        let entry = at_row(game, index, last).map(|position| table.solve(&position, budget));
        values.push(entry.transpose()?.map(|entry| entry.value));
    }
    Ok(RowSource::of_values(ending, move |index| values[index as usize].map(u64::from)))
}
