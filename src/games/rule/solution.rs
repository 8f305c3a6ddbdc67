//! Offers the values of a rule's piles to the solver.

use super::values::{PileValues, pile_values};
use crate::rules::{Definition, Ending, MoveArgs, MoveRule, RulePiles, Rules};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MoveSink, OwnFormula, RowSource, Rows, Solvable,
    SolveError, Solved, TableError, TableSpec,
};

/// What an entry of the array of values takes.
const BYTES_PER_ENTRY: u128 = 8;

/// The values of all the piles that can follow from one start.
struct RuleSolution {
    values: Box<dyn PileValues>,
    ending: Ending,
}

fn solve(
    start: &RulePiles,
    ending: Ending,
    cache: &mut Cache,
    budget: &mut Budget,
) -> Solved<RuleSolution> {
    cache.table((start.clone(), ending), budget, |budget| {
        let mut values = pile_values(&start.rule, ending);
        values.solve(&start.numbers, budget)?;
        Ok(RuleSolution { values, ending })
    })
}

impl RuleSolution {
    fn value_of(&self, piles: &[u64]) -> u64 {
        self.values.entry(piles).value.into()
    }

    /// The moves of one pile that leave piles with this value, each with the length of the game
    /// that is left.
    fn moves_to(&self, game: &RulePiles, pile: usize, value: u64) -> Vec<(MoveArgs, u32)> {
        let choices = game.choices(pile);
        let entries = (1..).zip(choices.iter().map(|result| self.values.entry(result)));
        let fitting = entries.filter(|(_, entry)| u64::from(entry.value) == value);
        fitting.map(|(choice, entry)| (MoveArgs::in_pile(pile, choice), entry.length)).collect()
    }
}

impl GrundyValues<RulePiles> for RuleSolution {
    fn pile_value(&self, game: &RulePiles, pile: usize) -> Option<u64> {
        game.piles().nth(pile).map(|pile| self.value_of(pile))
    }

    fn find_moves_that_xor(&self, game: &RulePiles, change: u64, sink: &mut MoveSink) {
        for (index, pile) in game.piles().enumerate() {
            if sink.has_enough() {
                return;
            }
            let moves = self.moves_to(game, index, self.value_of(pile) ^ change);
            sink.extend(moves.into_iter().map(|(each, _)| each));
        }
    }
}

impl Formula<RulePiles> for RuleSolution {
    fn is_won(&self, game: &RulePiles) -> bool {
        self.value_of(&game.numbers) != 0
    }

    fn find_wins(&self, game: &RulePiles, sink: &mut MoveSink) {
        sink.extend(self.moves_to(game, 0, 0).into_iter().map(|(win, _)| win));
    }

    fn moves_left(&self, game: &RulePiles) -> Option<u128> {
        Some(self.values.entry(&game.numbers).length.into())
    }

    fn quickest_wins(&self, game: &RulePiles) -> Option<Vec<MoveArgs>> {
        let length = self.values.entry(&game.numbers).length;
        let wins = self.moves_to(game, 0, 0).into_iter();
        Some(wins.filter(|&(_, rest)| rest + 1 == length).map(|(win, _)| win).collect())
    }

    fn pile_value(&self, game: &RulePiles, _pile: usize) -> Option<u64> {
        self.nim_sum(game)
    }

    fn nim_sum(&self, game: &RulePiles) -> Option<u64> {
        (!self.ending.is_misere()).then(|| self.value_of(&game.numbers))
    }
}

impl Solvable for RulePiles {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        Ok(solve(self, Ending::Normal, cache, budget)?)
    }

    fn table_spec(&self) -> TableSpec {
        let (name, rule) = (format!("{} to=({})", Self::NAME, self.rule.text()), self.rule.clone());
        let mut spec =
            TableSpec::new(name, move |ending, last, budget| rows(&rule, ending, last, budget));
        spec.may_never_end = true;
        if self.rule.width() == 2 {
            spec.rows = Rows::Pairs;
        }
        spec
    }

    /// One pile that stays one is solved in misère play too, and with its exact lengths.
    fn formula(&self, ending: Ending, cache: &mut Cache, budget: &mut Budget) -> OwnFormula<Self> {
        let stays_one = self.pile_count() == 1 && !self.rule.can_split();
        stays_one.then(|| solve(self, ending, cache, budget).map(|solution| solution as _))
    }

    /// Solving normal play visits every pile, and so finds any overflow or circle.
    fn prepare_search(&self, cache: &mut Cache, budget: &mut Budget) -> Result<(), SolveError> {
        solve(self, Ending::Normal, cache, budget).map(drop)
    }
}

fn rows(
    rule: &MoveRule,
    ending: Ending,
    last: u64,
    budget: &mut Budget,
) -> Result<RowSource, TableError> {
    let is_pairs = rule.width() == 2;
    let last_row = if is_pairs { Rows::Pairs.last_entry(last) } else { last };
    let pile =
        move |row| if is_pairs { vec![row / (last + 1), row % (last + 1)] } else { vec![row] };
    let needs_search = ending.is_misere() && rule.can_split();
    let mut values = pile_values(rule, if needs_search { Ending::Normal } else { ending });
    let bytes = u128::from(last_row + 1) * BYTES_PER_ENTRY;
    budget.foresee_memory(bytes)?;
    values.reserve(last);
    // Many rows are handed over at once, since each search sets up its working memory anew.
    const ROWS_AT_ONCE: usize = 1024;
    for first in (0..=last_row).step_by(ROWS_AT_ONCE) {
        budget.reach(first, last_row);
        let piles = (first..=last_row).take(ROWS_AT_ONCE).flat_map(pile);
        values.solve(&Vec::from_iter(piles), budget)?;
    }
    if !needs_search {
        let value = move |row| Some(values.entry(&pile(row)).value.into());
        return Ok(RowSource::of_values(ending, value));
    }
    let position = |row| RulePiles { rule: rule.clone(), numbers: pile(row) };
    // The pairs that were finished make no square, so they give no `--to` to try.
    RowSource::searched(position, last_row, budget)
        .map_err(|error| if is_pairs { error.refusal.into() } else { error })
}
