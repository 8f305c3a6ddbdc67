//! Counts the splits of a heap that leave given values. With a period, the cost depends on the
//! period and not on the size of the heap.

use std::ops::Range;

use super::period::Period;
use super::values::StoredValue;

/// The stored entries, extended to larger heaps by their period if they have one.
struct PeriodicTable<'a, V> {
    entries: &'a [V],
    period: Option<Period>,
}

impl<V: StoredValue> PeriodicTable<'_, V> {
    /// A slice with the entries for `heap`, `heap + 1` and so on, as far as they are stored in a
    /// row.
    fn rising(&self, heap: u64) -> &[V] {
        let past = self.period.filter(|period| heap >= period.start);
        let index = past.map_or(heap, |Period { start, length }| start + (heap - start) % length);
        &self.entries[index as usize..]
    }

    /// A slice that, read backwards, has the entries for `heap`, `heap - 1` and so on, as far as
    /// they are stored in a row.
    fn falling(&self, heap: u64) -> &[V] {
        let last = self.entries.len() as u64 - 1;
        match self.period {
            Some(Period { start, length }) if heap > last => {
                let index = last - (length - (heap - last) % length) % length;
                &self.entries[start as usize..=index as usize]
            }
            _ => &self.entries[..=heap as usize],
        }
    }

    /// Counts by testing every split in `lefts`. It walks two slices at a time, so that the
    /// compiler can vectorise the tests.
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

/// Counts the ways to split `stones` in two where the size of the left side is in `lefts` and
/// `fits` accepts the entries of the two sides.
///
/// The left side must be the smaller one. Once it is past the start of the period, both sides
/// repeat, so one period of splits is counted and multiplied.
pub fn count_splits<V: StoredValue>(
    entries: &[V],
    period: Option<Period>,
    stones: u64,
    lefts: Range<u64>,
    fits: impl Fn(u32, u32) -> bool,
) -> u64 {
    let count = |lefts| PeriodicTable { entries, period }.count(stones, lefts, &fits);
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
