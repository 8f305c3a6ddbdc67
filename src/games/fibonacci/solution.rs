//! Who wins Fibonacci Nim. Write the number of stones as a sum of Fibonacci numbers, no two of them
//! consecutive. The position is won exactly when the smallest of those terms can be taken.

use std::sync::Arc;

use super::Fibonacci;
use super::values::{ValuesByLimit, is_tame_up_to};
use crate::i18n::msg;
use crate::rules::{Definition, Ending, MoveArgs};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, MoveSink, Outcome, OwnFormula, RowSource,
    Solvable, Solved, TableSpec, TameByOutcome,
};

const MAX_STONES_FOR_A_QUICK_VALUE: u64 = 1000;
/// Grundy values take quadratic time, which is a few seconds at this size. A larger table says only
/// who wins.
const MAX_VALUES_IN_A_TABLE: u64 = 20_000;

impl Solvable for Fibonacci {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        Ok(ValuesByLimit::reaching(self.stones, Ending::Normal, cache, budget)?)
    }

    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        let mut table = |ending| ValuesByLimit::reaching(self.stones, ending, cache, budget);
        let (normal, misere) = (table(Ending::Normal)?, table(Ending::Misere)?);
        if !is_tame_up_to(self.stones, &normal, &misere, budget)? {
            return Ok(None);
        }
        Ok(Some(Arc::new(TameByOutcome { normal, misere: Arc::new(Zeckendorf(Ending::Misere)) })))
    }

    fn min_positions(&self) -> f64 {
        if self.limit > 0 { self.stones as f64 } else { 1.0 }
    }

    fn formula(
        &self,
        ending: Ending,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> OwnFormula<Self> {
        Some(Ok(Arc::new(Zeckendorf(ending))))
    }

    fn is_value_quick(&self) -> bool {
        self.stones <= MAX_STONES_FOR_A_QUICK_VALUE
    }

    fn table_spec(&self) -> TableSpec {
        let (game, limit) = (*self, self.custom_limit());
        let heap = move |stones| game.with_stones(stones);
        let option = limit.map(|limit| format!(" limit={limit}")).unwrap_or_default();
        let mut spec =
            TableSpec::new([Self::NAME, &option].concat(), move |ending, last, budget| {
                if ending.is_misere() || last > MAX_VALUES_IN_A_TABLE {
                    let outcome = move |stones| {
                        Some(Outcome::win_if(Zeckendorf(ending).is_won(&heap(stones))))
                    };
                    return Ok(RowSource::Outcomes(Box::new(outcome)));
                }
                let mut values = ValuesByLimit::new(ending);
                values.extend_to(last, budget)?;
                Ok(RowSource::Values(Box::new(move |stones| Some(values.value(&heap(stones))))))
            });
        spec.note = limit.is_none().then(|| msg!("fibonacci-table-note"));
        spec
    }
}

/// Solves a heap of any size, with this ending.
pub struct Zeckendorf(pub Ending);

impl Zeckendorf {
    /// The Fibonacci numbers that add up to the stones, largest first. In misère play the aim is to
    /// leave one stone, so that is the normal game with one stone fewer.
    pub fn terms(&self, game: &Fibonacci) -> Vec<u64> {
        let mut rest = game.stones.saturating_sub(self.0.is_misere().into());
        let (mut term, mut next) = (1, 2);
        while next <= rest {
            (term, next) = (next, term + next);
        }
        let mut terms = Vec::new();
        while rest > 0 {
            if term <= rest {
                terms.push(term);
                rest -= term;
            }
            (term, next) = (next - term, term);
        }
        terms
    }
}

impl Formula<Fibonacci> for Zeckendorf {
    fn is_won(&self, game: &Fibonacci) -> bool {
        match game.limit {
            0 => self.0.is_misere(),
            limit => self.terms(game).last().is_some_and(|&smallest| smallest <= limit),
        }
    }

    /// A winning move takes the smallest few terms, and leaves the next out of reach.
    fn find_wins(&self, game: &Fibonacci, sink: &mut MoveSink) {
        let (mut terms, mut take) = (self.terms(game), 0);
        while let Some(term) = terms.pop() {
            take += term;
            let safe = terms.last().is_none_or(|&next| next > 2 * take);
            if safe && take <= game.limit {
                sink.push(MoveArgs::new(&[take]));
            }
        }
    }
}
