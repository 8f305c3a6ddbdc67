//! Write the stones as a sum of Fibonacci numbers, no two of them neighbours: the position is won
//! exactly when the smallest can be taken.

use std::sync::Arc;

use super::rules::{Fibonacci, Take};
use super::values::{BothValues, ValuesByLimit};
use crate::i18n::{Message, msg};
use crate::rules::{Ending, Listing};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, MoveSink, Outcome, RowSource, Solvable,
    Solved, TableSpec,
};

const MOST_STONES_FOR_A_QUICK_VALUE: u64 = 1000;
/// The values take quadratic time, which is a few seconds here.
const MOST_VALUES_IN_A_TABLE: u64 = 20_000;
/// A reason names this many of the larger terms, or else only the largest.
const MOST_TERMS_NAMED: usize = 4;

impl Solvable for Fibonacci {
    fn values(&self, cache: &mut Cache, budget: &mut Budget) -> Solved<dyn GrundyValues<Self>> {
        Ok(ValuesByLimit::reaching(self.stones, Ending::Normal, cache, budget)?)
    }

    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        let mut table = |ending| ValuesByLimit::reaching(self.stones, ending, cache, budget);
        let both = BothValues { normal: table(Ending::Normal)?, misere: table(Ending::Misere)? };
        Ok(both.is_tame_up_to(self.stones, budget)?.then(|| Arc::new(both) as _))
    }

    fn fewest_positions(&self) -> f64 {
        if self.limit > 0 { self.stones as f64 } else { 1.0 }
    }

    fn formula(
        &self,
        ending: Ending,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> Option<Solved<dyn Formula<Self>>> {
        Some(Ok(Arc::new(Zeckendorf(ending))))
    }

    fn is_value_quick(&self) -> bool {
        self.stones <= MOST_STONES_FOR_A_QUICK_VALUE
    }

    fn table_spec(&self) -> TableSpec {
        let (game, limit) = (*self, self.own_limit());
        let heap = move |stones| game.with_stones(stones);
        let option = limit.map(|limit| format!(" limit={limit}")).unwrap_or_default();
        let mut spec =
            TableSpec::new([Self::NAME, &option].concat(), move |ending, last, budget| {
                if ending.is_misere() || last > MOST_VALUES_IN_A_TABLE {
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
struct Zeckendorf(Ending);

impl Zeckendorf {
    /// The terms of the stones that count, largest first. In misère play the aim is to leave one
    /// stone, which is the normal game on all the others.
    fn terms(&self, game: &Fibonacci) -> Vec<u64> {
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
    fn find_wins(&self, game: &Fibonacci, sink: &mut MoveSink<Take>) {
        let (mut terms, mut take) = (self.terms(game), 0);
        while let Some(term) = terms.pop() {
            take += term;
            let safe = terms.last().is_none_or(|&next| next > 2 * take);
            if safe && take <= game.limit {
                sink.push(Take(take));
            }
        }
    }

    fn reason(&self, game: &Fibonacci) -> Message {
        let (ending, outcome) = (self.0, Outcome::win_if(self.is_won(game)).id());
        match self.terms(game)[..] {
            [] => msg!("fibonacci-why-one-stone"),
            [term] => msg!("fibonacci-why-one-term", ending, term, outcome),
            [ref larger @ .., smallest] => {
                let larger = match larger.len() {
                    ..=MOST_TERMS_NAMED => Message::some_of(larger, " + "),
                    _ => format!("{} + ...", larger[0]).into(),
                };
                msg!("fibonacci-why-terms", ending, larger, smallest, outcome)
            }
        }
    }

    fn where_to_look(&self, _game: &Fibonacci, _win: Take) -> Option<Message> {
        Some(msg!("fibonacci-tip", ending = self.0))
    }

    fn method(&self, _game: &Fibonacci, _win: Take) -> Option<Message> {
        Some(msg!("fibonacci-method"))
    }
}
