//! The Grundy values of Wythoff's game, which a sum needs. No formula for them is known.

use std::sync::Arc;

use super::Wythoff;
use crate::theory::{Budget, Cache, GrundyValues, SolveError, Solved, TameValue, TameValues};

/// Grundy values of all pairs up to a size.
pub struct PairValues {
    long: u64,
    short: u64,
    values: Vec<u32>,
}

impl PairValues {
    /// A table that is large enough for these heaps. Heaps within the same powers of two share one
    /// cached table, which is computed again if it is too small.
    pub fn reaching([a, b]: [u64; 2], cache: &mut Cache, budget: &mut Budget) -> Solved<Self> {
        let (long, short) = (a.max(b), a.min(b));
        cache.get_or_extend(
            [long, short].map(u64::checked_ilog2),
            budget,
            |kept: &mut Option<Arc<Self>>, budget| {
                let heaps = match kept {
                    Some(kept) if long < kept.long && short < kept.short => return Ok(kept.clone()),
                    Some(kept) => [long.max(kept.long - 1), short.max(kept.short - 1)],
                    None => [long, short],
                };
                Ok(kept.insert(Self::new(heaps, budget)?.into()).clone())
            },
        )
    }

    pub fn new([a, b]: [u64; 2], budget: &mut Budget) -> Result<Self, SolveError> {
        // Small sizes are rounded up, so that a batch of small positions needs few tables.
        let side = |heap: u64| if heap < 256 { (heap + 1).next_power_of_two() } else { heap + 1 };
        let (long, short) = (side(a.max(b)), side(a.min(b)));
        // A value cannot exceed the number of moves, so this many words hold a bit for each.
        let words = (long + 2 * short) / 64 + 1;
        let (cells, steps) = (u128::from(long) * u128::from(short), 10 + words / 2);
        budget.foresee(cells.saturating_mul(steps.into()), cells * 4)?;

        // For each row, column and diagonal, a bit set of the values seen on it so far.
        let none = vec![0u64; words as usize];
        let mut rows = vec![none.clone(); short as usize];
        let mut diagonals = std::collections::VecDeque::from(rows.clone());
        let mut values = Vec::with_capacity(cells as usize);
        for across in 0..long {
            budget.reach(across, long);
            budget.spend(short * steps)?;
            diagonals.rotate_right(1);
            diagonals[0].fill(0);
            let mut column = none.clone();
            for (row, diagonal) in rows.iter_mut().zip(&mut diagonals) {
                let seen = column.iter().zip(&*row).zip(&*diagonal).map(|((c, r), d)| c | r | d);
                let (word, bits) =
                    seen.enumerate().find(|&(_, bits)| bits != u64::MAX).unwrap_or_default();
                for line in [&mut column, row, diagonal] {
                    line[word] |= 1 << bits.trailing_ones();
                }
                values.push(word as u32 * 64 + bits.trailing_ones());
            }
        }
        Ok(Self { long, short, values })
    }
}

impl GrundyValues<Wythoff> for PairValues {
    fn pile_value(&self, game: &Wythoff, pile: usize) -> Option<u64> {
        let [a, b] = game.heaps;
        (pile == 0).then(|| self.values[(a.max(b) * self.short + a.min(b)) as usize].into())
    }
}

/// The swaps are the six pairs of heaps up to 2 whose value is 0 or 1. Any row, column or diagonal
/// through them holds both a 0 and a 1. Exchanging those two changes no mex further out, so every
/// other pair has the same value in both endings.
impl TameValues<Wythoff> for PairValues {
    fn tame_value(&self, game: &Wythoff) -> TameValue {
        let value = self.value(game);
        TameValue { value, is_swap: value <= 1 && game.heaps.iter().all(|&heap| heap <= 2) }
    }
}
