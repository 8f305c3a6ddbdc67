//! The Grundy values of Fibonacci Nim, which a sum needs.

use std::sync::Arc;

use super::Fibonacci;
use crate::rules::Ending;
use crate::theory::{Budget, Cache, GrundyValues, SolveError, Solved, TameValue};

const STEPS_PER_TAKE: u64 = 15;

/// The value of every heap up to some size, under every limit.
///
/// A higher limit only adds moves, so the value can only rise with it. For each size it is enough
/// to store the limits at which the value goes up by one.
#[derive(Clone)]
pub struct ValuesByLimit {
    /// With [`Ending::Misere`], the table holds misère values.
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
        cache.get_or_extend(ending, budget, |kept, budget| {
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

/// Checks that every position with at most `last` stones is tame. Both values stay the same between
/// the limits at which one of them rises, so only those limits need to be checked.
pub fn is_tame_up_to(
    last: u64,
    normal: &ValuesByLimit,
    misere: &ValuesByLimit,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    for stones in 1..=last {
        let rises = [normal, misere].map(|values| &values.rises[stones as usize]);
        budget.spend(4 * STEPS_PER_TAKE * (1 + rises[0].len() as u64))?;
        for limit in rises.into_iter().flatten().chain(&[1]).map(|&limit| u64::from(limit)) {
            if TameValue::of(normal.lookup(stones, limit), misere.lookup(stones, limit)).is_none() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
