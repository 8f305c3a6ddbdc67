//! Slow implementations that follow the definitions directly. The tests compare the optimised code
//! with them.

use crate::theory::sequence::algorithm::Entries;
use crate::theory::sequence::period::Period;
use crate::theory::sequence::recurrence::Recurrence;

/// The entries for the first `count` heaps, from the mex over every move.
pub fn values(rule: &Recurrence, entries: Entries, count: u64) -> Vec<u64> {
    let mut values = Vec::new();
    for size in 0..count {
        let moves = rule.cuts(size).map(|(_, lefts)| lefts.count()).sum::<usize>();
        let mut seen = vec![false; moves + 1];
        for (take, lefts) in rule.cuts(size) {
            for left in lefts {
                // An empty left side must add nothing to the sum. It cannot be looked up, because
                // heap 0 has the entry 1 in a table of misère outcomes.
                let left_value = if left > 0 { values[left as usize] } else { 0 };
                let option: u64 = left_value ^ values[(size - take - left) as usize];
                if let Some(seen) = seen.get_mut(option as usize) {
                    *seen = true;
                }
            }
        }
        let mex = seen.iter().take_while(|&&seen| seen).count() as u64;
        values.push(if entries == Entries::MisereOutcomes {
            u64::from(mex > 0 || moves == 0)
        } else {
            mex
        });
    }
    values
}

/// The least period that the values prove.
pub fn period(rule: &Recurrence, values: &[u64]) -> Option<Period> {
    let known = values.len();
    (1..known).find_map(|length| {
        let repeats = (0..known - length).rev().take_while(|&n| values[n] == values[n + length]);
        let (start, length) = ((known - length - repeats.count()) as u64, length as u64);
        let needed = match rule {
            Recurrence::Amounts(amounts) => start + length + amounts.largest()?,
            Recurrence::Code(code) => 2 * start.max(1) + 2 * length + code.largest_take(),
            Recurrence::Condition(_) | Recurrence::UnequalSplit => return None,
        };
        (needed <= known as u64).then_some(Period { start, length })
    })
}
