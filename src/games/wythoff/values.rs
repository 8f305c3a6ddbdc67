//! The Grundy values of Wythoff's game, which a sum needs. No formula for them is known.

use super::rules::Wythoff;
use crate::theory::{Refusal, Values, Work};

/// Grundy values of all pairs up to a size.
pub struct PairValues {
    long: u64,
    short: u64,
    values: Vec<u32>,
}

impl PairValues {
    pub fn new([a, b]: [u64; 2], work: &mut Work) -> Result<Self, Refusal> {
        // Small grids are rounded up, so that a batch of them shares a few.
        let side = |heap: u64| if heap < 256 { (heap + 1).next_power_of_two() } else { heap + 1 };
        let (long, short) = (side(a.max(b)), side(a.min(b)));
        // No value is above the number of moves.
        let words = (long + 2 * short) / 64 + 1;
        let (cells, steps) = (u128::from(long) * u128::from(short), 10 + words / 2);
        work.foresee(cells.saturating_mul(steps.into()), cells * 4)?;

        // The values seen so far along each line of attack, as bits.
        let none = vec![0u64; words as usize];
        let mut rows = vec![none.clone(); short as usize];
        let mut diagonals = std::collections::VecDeque::from(rows.clone());
        let mut values = Vec::with_capacity(cells as usize);
        for across in 0..long {
            work.reach(across, long);
            work.spend(short * steps)?;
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

    pub fn covers(&self, [a, b]: [u64; 2]) -> bool {
        a.max(b) < self.long && a.min(b) < self.short
    }
}

impl Values<Wythoff> for PairValues {
    fn pile_value(&self, game: &Wythoff, pile: usize) -> Option<u64> {
        let [a, b] = game.heaps;
        (pile == 0).then(|| self.values[(a.max(b) * self.short + a.min(b)) as usize].into())
    }
}
