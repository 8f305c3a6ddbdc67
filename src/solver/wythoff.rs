//! Wythoff's game. The losing pairs are (⌊kφ⌋, ⌊kφ⌋ + k), with φ the golden ratio. Its Grundy
//! values have no known formula, so a sum needs a table.

use super::strategy::Theory;
use super::sum::Values;
use super::{Reason, Refusal, Wins, Work};
use crate::rules::{Action, Part, Position};

/// ⌊kφ⌋ in whole numbers: floating point first goes wrong at k = 102,334,155.
fn golden(k: u64) -> u64 {
    let k = u128::from(k);
    ((k + (5 * k * k).isqrt()) / 2) as u64
}

/// The smaller heap of the losing pair whose heaps differ by `gap`.
fn smaller(gap: u64, misere: bool) -> u64 {
    match gap {
        // Misère play has (2, 2) and (0, 1) in place of (0, 0) and (1, 2).
        0 if misere => 2,
        1 if misere => 0,
        _ => golden(gap),
    }
}

/// The one heap that makes a losing pair with this one.
fn partner(heap: u64, misere: bool) -> u64 {
    if misere && heap < 3 {
        return [1, 0, 2][heap as usize];
    }
    let gap = golden(heap + 1) - (heap + 1);
    if golden(gap) == heap { heap + gap } else { golden(heap) - heap }
}

fn heaps_of(part: &Part) -> [u64; 2] {
    [part.stones()[0], part.stones()[1]]
}

/// The winning takes, in numeric order.
fn winning_takes(position: &Position) -> Vec<[u64; 2]> {
    let ([a, b], misere) = (heaps_of(&position.parts[0]), position.misere);
    let takes = [
        [a.saturating_sub(partner(b, misere)), 0],
        [0, b.saturating_sub(partner(a, misere))],
        [a.min(b).saturating_sub(smaller(a.abs_diff(b), misere)); 2],
    ];
    let mut takes: Vec<_> = takes.into_iter().filter(|&take| take != [0, 0]).collect();
    takes.sort_unstable();
    takes
}

pub struct GoldenPairs;

impl Theory for GoldenPairs {
    fn is_won(&self, position: &Position) -> bool {
        let [a, b] = heaps_of(&position.parts[0]);
        partner(a, position.misere) != b
    }

    fn find_wins(&self, position: &Position, wins: &mut Wins) {
        for take in winning_takes(position) {
            wins.push(position.move_in(0, Action::new(&take)));
        }
    }

    fn reason(&self, position: &Position) -> Reason {
        let [a, b] = heaps_of(&position.parts[0]);
        let take = winning_takes(position).first().copied().unwrap_or_default();
        Reason::Pair([a - take[0], b - take[1]])
    }
}

/// Grundy values of all pairs up to a size.
pub struct Grid {
    long: u64,
    short: u64,
    values: Vec<u32>,
}

impl Grid {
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

impl Values for Grid {
    fn pile_value(&self, part: &Part, pile: usize) -> Option<u64> {
        let [a, b] = heaps_of(part);
        (pile == 0).then(|| self.values[(a.max(b) * self.short + a.min(b)) as usize].into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn golden_is_exact_where_floating_point_is_not() {
        // For Fibonacci numbers, F(n)·φ is just below F(n+1) when n is even and just above when odd.
        let (mut this, mut next) = (1, 1);
        for n in 1..=87 {
            assert_eq!(golden(this), next - u64::from(n % 2 == 0), "F({n})");
            (this, next) = (next, this + next);
        }
    }

    #[test]
    fn the_first_pairs_are_those_of_oeis_a000201() {
        assert_eq!([1, 3, 4, 6, 8].map(|heap| partner(heap, false)), [2, 5, 7, 10, 13]);
    }
}
