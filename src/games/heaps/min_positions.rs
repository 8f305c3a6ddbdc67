//! Lower bounds on how many positions can follow from some heaps, ignoring their order. They let
//! the solver refuse a hopeless search before it starts.

use std::cmp::Reverse;

use crate::rules::OctalCode;
use crate::theory::Recurrence;

/// The counts stop at these limits. Beyond them a search is certain to be refused anyway.
const MAX_HEAPS: usize = 32;
const MAX_CHOICES: u64 = 2000;
const MAX_HEAPS_SPLIT: usize = 4;
const MAX_STONES_SPLIT: u64 = 400;

pub(super) fn largest_first(numbers: impl Iterator<Item = u64>, most: usize) -> Vec<u64> {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_unstable_by_key(|&number| Reverse(number));
    numbers.truncate(most);
    numbers
}

/// Counts the unordered positions of heaps that cannot split, given how many sizes each heap can
/// come to have. A larger heap must be able to reach every size that a smaller one can.
pub fn unordered_choices(choices: impl Iterator<Item = u64>) -> f64 {
    let choices = largest_first(choices, MAX_HEAPS);
    let largest = choices.first().map_or(1.0, |&largest| largest as f64);
    // An unordered position is one whose sizes are in falling order. `ways[size]` counts those for
    // the heaps so far in which the latest heap has that size.
    let mut ways = vec![1.0; choices.first().map_or(0, |&first| first.min(MAX_CHOICES)) as usize];
    for &count in choices.iter().skip(1) {
        (1..ways.len()).rev().for_each(|size| ways[size - 1] += ways[size]);
        ways.truncate(count.clamp(1, MAX_CHOICES) as usize);
    }
    ways.iter().sum::<f64>().max(largest)
}

pub(super) fn min_positions(rule: &Recurrence, sizes: &[u64]) -> f64 {
    let least_take =
        |code: &OctalCode, kind| code.takes().find(|(_, digit)| digit & kind != 0).map(|it| it.0);
    let (gap, shortening) = match rule {
        Recurrence::Amounts(amounts) => (None, amounts.members().next()),
        Recurrence::Condition(_) => (None, None),
        Recurrence::Code(code) => {
            (least_take(code, OctalCode::SPLIT), least_take(code, OctalCode::SHORTEN))
        }
        // Splitting off a single stone shortens a heap.
        Recurrence::UnequalSplit => (Some(0), Some(1)),
    };
    let Some(gap) = gap else {
        return shortening
            .map_or(1.0, |take| unordered_choices(sizes.iter().map(|size| size / take)));
    };
    let smallest_live = (0..gap + 3).rev().find(|&size| !rule.has_cut(size)).unwrap_or(0) + 1;
    let heaps = largest_first(sizes.iter().copied(), MAX_HEAPS_SPLIT);
    // Count the ways to split each of the `counted` largest heaps, and multiply them. Each heap may
    // use only its own share of the sizes, so that no position is counted twice.
    let with = |counted: usize| -> f64 {
        let ways = heaps[..counted].iter().zip(0..).map(|(&size, index)| {
            let pieces = (smallest_live + gap + index..).step_by(counted);
            ways_to_split(size.saturating_sub(1) + gap, pieces, shortening)
        });
        ways.product()
    };
    (1..=heaps.len()).map(with).fold(1.0, f64::max)
}

/// Counts the ways to write `stones` as a sum of any number of `pieces`, where any multiple of
/// `shortening` may be left over.
fn ways_to_split(stones: u64, pieces: impl Iterator<Item = u64>, shortening: Option<u64>) -> f64 {
    let stones = stones.min(MAX_STONES_SPLIT) as usize;
    let mut ways = vec![0.0; stones + 1];
    ways[0] = 1.0;
    for piece in pieces.take_while(|&piece| piece <= stones as u64).chain(shortening) {
        (piece as usize..=stones).for_each(|total| ways[total] += ways[total - piece as usize]);
    }
    f64::max(ways[stones], 1.0)
}
