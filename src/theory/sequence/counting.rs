//! Counts the splits of a heap that leave wanted values, at a cost that follows the period.

use std::ops::Range;

use super::period::Period;
use super::values::Value;

/// A heap's entry, however far past those that are stored.
struct Stored<'a, V> {
    entries: &'a [V],
    period: Option<Period>,
}

impl<V: Value> Stored<'_, V> {
    /// The stored entries from that of `heap` upwards.
    fn rising(&self, heap: u64) -> &[V] {
        let past = self.period.filter(|period| heap >= period.start);
        let index = past.map_or(heap, |Period { start, length }| start + (heap - start) % length);
        &self.entries[index as usize..]
    }

    /// The stored entries up to that of `heap`, as far down as they are those of smaller heaps.
    fn falling(&self, heap: u64) -> &[V] {
        let last = self.entries.len() as u64 - 1;
        match self.period.filter(|_| heap > last) {
            Some(Period { start, length }) => {
                let index = last - (length - (heap - last) % length) % length;
                &self.entries[start as usize..=index as usize]
            }
            None => &self.entries[..=heap as usize],
        }
    }

    /// Slices side by side, so that the compiler can vectorise the comparisons.
    fn count(&self, stones: u64, lefts: Range<u64>, fits: &impl Fn(u32, u32) -> bool) -> u64 {
        let (mut left, mut count) = (lefts.start, 0);
        while left < lefts.end {
            let (rising, falling) = (self.rising(left), self.falling(stones - left));
            let length = (rising.len().min(falling.len()) as u64).min(lefts.end - left) as usize;
            let pairs = rising[..length].iter().zip(falling[falling.len() - length..].iter().rev());
            count +=
                u64::from(pairs.map(|(&a, &b)| u32::from(fits(a.into(), b.into()))).sum::<u32>());
            left += length as u64;
        }
        count
    }
}

/// How many ways to split `stones`, with one of `lefts` on the smaller side, give entries that fit.
pub fn count_splits<V: Value>(
    entries: &[V],
    period: Option<Period>,
    stones: u64,
    lefts: Range<u64>,
    fits: impl Fn(u32, u32) -> bool,
) -> u64 {
    let count = |lefts| Stored { entries, period }.count(stones, lefts, &fits);
    match period.map(|period| (period.start.max(lefts.start), period.length)) {
        Some((start, length)) if start + length <= lefts.end => {
            let (turns, rest) = ((lefts.end - start) / length, (lefts.end - start) % length);
            count(lefts.start..start)
                + (turns + 1) * count(start..start + rest)
                + turns * count(start + rest..start + length)
        }
        _ => count(lefts),
    }
}
