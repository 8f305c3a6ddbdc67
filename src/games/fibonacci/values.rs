//! The Grundy values of Fibonacci Nim, which a sum needs.

use super::rules::Fibonacci;
use crate::theory::{Refusal, Values, Work};

const STEPS_PER_TAKE: u64 = 15;

/// A higher limit only adds moves, so each size of the heap keeps just the limits at which its
/// value goes up by one.
#[derive(Clone, Default)]
pub struct ValuesByLimit(Vec<Vec<u32>>);

impl ValuesByLimit {
    pub fn covers(&self, stones: u64) -> bool {
        stones < self.0.len() as u64
    }

    pub fn extend_to(&mut self, last: u64, work: &mut Work) -> Result<(), Refusal> {
        let (known, heaps) = (self.0.len() as u128, u128::from(last) + 1);
        let takes = (heaps * heaps).saturating_sub(known * known) / 2;
        work.foresee(takes.saturating_mul(STEPS_PER_TAKE.into()), heaps * heaps.isqrt() * 8)?;
        for stones in self.0.len() as u64..=last {
            work.reach(stones * stones, last * last);
            work.spend(stones * STEPS_PER_TAKE)?;
            let (mut seen, mut rises) = (vec![false; stones as usize + 2], Vec::new());
            for take in 1..=stones {
                seen[self.lookup(stones - take, 2 * take) as usize] = true;
                while seen[rises.len()] {
                    rises.push(take as u32);
                }
            }
            self.0.push(rises);
        }
        Ok(())
    }

    fn lookup(&self, stones: u64, limit: u64) -> u64 {
        self.0[stones as usize].partition_point(|&rise| u64::from(rise) <= limit) as u64
    }
}

impl Values<Fibonacci> for ValuesByLimit {
    fn pile_value(&self, game: &Fibonacci, _pile: usize) -> Option<u64> {
        Some(self.lookup(game.stones, game.limit))
    }
}
