//! Who wins Wythoff's game. The losing pairs are (⌊kφ⌋, ⌊kφ⌋ + k), with φ the golden ratio.

use std::sync::Arc;

use super::values::PairValues;
use super::{Wythoff, take};
use crate::rules::{Definition, Ending};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, MoveSink, Outcome, OwnFormula, RowSource,
    Rows, Solvable, Solved, TableSpec,
};

const MAX_HEAP_FOR_A_QUICK_VALUE: u64 = 256;
/// Grundy values take cubic time, which is a few seconds at this size. A larger table says only
/// who wins.
const MAX_HEAP_FOR_A_TABLE_OF_VALUES: u64 = 4000;

impl Solvable for Wythoff {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        Ok(PairValues::reaching(self.heaps, cache, budget)?)
    }

    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        Ok(Some(PairValues::reaching(self.heaps, cache, budget)?))
    }

    fn min_positions(&self) -> f64 {
        self.heaps.iter().map(|&heap| (heap + 1) as f64).product()
    }

    fn formula(
        &self,
        ending: Ending,
        _cache: &mut Cache,
        _budget: &mut Budget,
    ) -> OwnFormula<Self> {
        Some(Ok(Arc::new(GoldenPairs(ending))))
    }

    fn is_value_quick(&self) -> bool {
        self.heaps.iter().all(|&heap| heap <= MAX_HEAP_FOR_A_QUICK_VALUE)
    }

    fn table_spec(&self) -> TableSpec {
        let mut spec = TableSpec::new(Self::NAME, |ending, last, budget| {
            let pair = move |index: u64| Self { heaps: [index / (last + 1), index % (last + 1)] };
            if ending.is_misere() || last > MAX_HEAP_FOR_A_TABLE_OF_VALUES {
                let outcome =
                    move |index| Some(Outcome::win_if(GoldenPairs(ending).is_won(&pair(index))));
                return Ok(RowSource::Outcomes(Box::new(outcome)));
            }
            let values = PairValues::new([last; 2], budget)?;
            Ok(RowSource::Values(Box::new(move |index| Some(values.value(&pair(index))))))
        });
        spec.rows = Rows::Pairs;
        spec
    }
}

/// ⌊kφ⌋, computed in whole numbers because floating point first goes wrong at k = 102,334,155.
fn golden(k: u64) -> u64 {
    let k = u128::from(k);
    ((k + (5 * k * k).isqrt()) / 2) as u64
}

/// Solves heaps of any size. Misère play has (2, 2) and (0, 1) in place of (0, 0) and (1, 2).
struct GoldenPairs(Ending);

impl GoldenPairs {
    /// The smaller heap of the losing pair whose heaps differ by `gap`.
    fn smaller(&self, gap: u64) -> u64 {
        match (self.0, gap) {
            (Ending::Misere, 0) => 2,
            (Ending::Misere, 1) => 0,
            _ => golden(gap),
        }
    }

    /// The one heap that makes a losing pair with this one.
    fn partner(&self, heap: u64) -> u64 {
        if self.0.is_misere() && heap < 3 {
            return [1, 0, 2][heap as usize];
        }
        let gap = golden(heap + 1) - (heap + 1);
        if golden(gap) == heap { heap + gap } else { golden(heap) - heap }
    }
}

impl Formula<Wythoff> for GoldenPairs {
    fn is_won(&self, game: &Wythoff) -> bool {
        self.partner(game.heaps[0]) != game.heaps[1]
    }

    /// Each kind of move can reach only one losing pair: the one with the heap that it leaves
    /// alone, or the one with the same difference between the heaps.
    fn find_wins(&self, game: &Wythoff, sink: &mut MoveSink) {
        let [a, b] = game.heaps;
        let leave = [self.partner(b), self.partner(a), self.smaller(a.abs_diff(b))];
        let win_in = |pile: usize| {
            let stones = game.available()[pile].saturating_sub(leave[pile]);
            (stones > 0).then(|| take(pile, stones))
        };
        sink.push_sorted((0..leave.len()).filter_map(win_in).collect());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn golden_is_exact_where_floating_point_is_not() {
        // For Fibonacci numbers, F(n)·φ is just below F(n+1) when n is even and just above when
        // odd.
        let (mut this, mut next) = (1, 1);
        for n in 1..=87 {
            assert_eq!(golden(this), next - u64::from(n % 2 == 0), "F({n})");
            (this, next) = (next, this + next);
        }
    }

    #[test]
    fn the_first_pairs_are_those_of_oeis_a000201() {
        assert_eq!(
            [1, 3, 4, 6, 8].map(|heap| GoldenPairs(Ending::Normal).partner(heap)),
            [2, 5, 7, 10, 13]
        );
    }
}
