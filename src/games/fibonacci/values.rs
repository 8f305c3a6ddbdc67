//! The Grundy values of Fibonacci Nim, which a sum needs.

use std::sync::Arc;

use super::rules::Fibonacci;
use crate::rules::Ending;
use crate::theory::{Budget, Cache, GrundyValues, SolveError, Solved, TameValue, TameValues};

const STEPS_PER_TAKE: u64 = 15;

/// A higher limit only adds moves, so each size of the heap keeps just the limits at which its
/// value goes up by one.
#[derive(Clone)]
pub struct ValuesByLimit {
    /// In misère play these are the misère values.
    ending: Ending,
    rises: Vec<Vec<u32>>,
}

impl ValuesByLimit {
    pub fn new(ending: Ending) -> Self {
        Self { ending, rises: Vec::new() }
    }

    pub fn reaching(
        stones: u64,
        ending: Ending,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<Self> {
        cache.updated(ending, budget, |kept, budget| {
            let values = kept.get_or_insert_with(|| Self::new(ending).into());
            if values.rises.len() as u64 <= stones {
                Arc::make_mut(values).extend_to(stones, budget)?;
            }
            Ok(values.clone())
        })
    }

    pub fn extend_to(&mut self, last: u64, budget: &mut Budget) -> Result<(), SolveError> {
        let (known, heaps) = (self.rises.len() as u128, u128::from(last) + 1);
        let takes = (heaps * heaps).saturating_sub(known * known) / 2;
        budget.foresee(
            takes.saturating_mul(STEPS_PER_TAKE.into()),
            heaps.saturating_mul(heaps.isqrt() * 8),
        )?;
        for stones in self.rises.len() as u64..=last {
            budget.reach(stones * stones, last * last);
            budget.spend(stones * STEPS_PER_TAKE)?;
            let (mut seen, mut rises) = (vec![false; stones as usize + 2], Vec::new());
            for take in 1..=stones {
                seen[self.lookup(stones - take, 2 * take) as usize] = true;
                while seen[rises.len()] {
                    rises.push(take as u32);
                }
            }
            self.rises.push(rises);
        }
        Ok(())
    }

    fn lookup(&self, stones: u64, limit: u64) -> u64 {
        if stones.min(limit) == 0 {
            return self.ending.is_misere().into();
        }
        self.rises[stones as usize].partition_point(|&rise| u64::from(rise) <= limit) as u64
    }
}

impl GrundyValues<Fibonacci> for ValuesByLimit {
    fn pile_value(&self, game: &Fibonacci, _pile: usize) -> Option<u64> {
        Some(self.lookup(game.stones, game.limit))
    }
}

pub struct BothValues {
    pub normal: Arc<ValuesByLimit>,
    pub misere: Arc<ValuesByLimit>,
}

impl BothValues {
    fn worth_of(&self, stones: u64, limit: u64) -> Option<TameValue> {
        TameValue::of(self.normal.lookup(stones, limit), self.misere.lookup(stones, limit))
    }

    /// Only the limits at which a value changes need a look.
    pub fn is_tame_up_to(&self, last: u64, budget: &mut Budget) -> Result<bool, SolveError> {
        for stones in 1..=last {
            let [normal, misere] =
                [&self.normal, &self.misere].map(|it| &it.rises[stones as usize]);
            budget.spend(4 * STEPS_PER_TAKE * (1 + normal.len() as u64))?;
            let mut limits = normal.iter().chain(misere).chain(&[1]);
            if limits.any(|&limit| self.worth_of(stones, limit.into()).is_none()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl GrundyValues<Fibonacci> for BothValues {
    fn pile_value(&self, game: &Fibonacci, pile: usize) -> Option<u64> {
        self.normal.pile_value(game, pile)
    }
}

impl TameValues<Fibonacci> for BothValues {
    fn worth(&self, game: &Fibonacci) -> TameValue {
        self.worth_of(game.stones, game.limit).expect("every smaller heap was checked")
    }
}
