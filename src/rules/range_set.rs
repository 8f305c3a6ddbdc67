//! A set of numbers kept as ranges, however long they are.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Span {
    first: u64,
    last: u64,
    /// How many members come before `first`.
    before: u64,
}

/// A set of numbers, stored as sorted ranges that neither touch nor overlap. Cloning is cheap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RangeSet(Arc<Vec<Span>>);

impl RangeSet {
    /// The union of ranges given as `(first, last)`, in any order.
    pub fn new(ranges: impl IntoIterator<Item = (u64, u64)>) -> Self {
        let mut ranges: Vec<_> = ranges.into_iter().collect();
        ranges.sort_unstable();
        let mut spans: Vec<Span> = Vec::with_capacity(ranges.len());
        for (first, last) in ranges {
            match spans.last_mut() {
                Some(span) if first <= span.last + 1 => span.last = span.last.max(last),
                previous => {
                    let before = previous.map_or(0, |s| s.before + s.last - s.first + 1);
                    spans.push(Span { first, last, before });
                }
            }
        }
        Self(Arc::new(spans))
    }

    pub fn of(members: impl IntoIterator<Item = u64>) -> Self {
        Self::new(members.into_iter().map(|member| (member, member)))
    }

    pub fn ranges(
        &self,
    ) -> impl DoubleEndedIterator<Item = RangeInclusive<u64>> + ExactSizeIterator {
        self.0.iter().map(|span| span.first..=span.last)
    }

    pub fn members(&self) -> impl Iterator<Item = u64> {
        self.ranges().flatten()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn largest(&self) -> Option<u64> {
        self.0.last().map(|span| span.last)
    }

    fn last_from(&self, number: u64) -> Option<&Span> {
        self.0[..self.0.partition_point(|span| span.first <= number)].last()
    }

    pub fn contains(&self, number: u64) -> bool {
        self.last_from(number).is_some_and(|span| number <= span.last)
    }

    /// How many members are at most `number`.
    pub fn count_to(&self, number: u64) -> u64 {
        self.last_from(number)
            .map_or(0, |span| span.before + number.min(span.last) - span.first + 1)
    }

    /// The member with `index` members before it.
    pub fn nth(&self, index: u64) -> u64 {
        let span = &self.0[self.0.partition_point(|span| span.before <= index) - 1];
        span.first + index - span.before
    }

    /// The non-member with `index` non-members before it, counting from 0.
    pub fn nth_outside(&self, index: u64) -> u64 {
        let passed = self.0.partition_point(|span| span.first - span.before <= index);
        let skipped = self.0[..passed].last();
        index + skipped.map_or(0, |span| span.before + span.last - span.first + 1)
    }

    /// The largest non-member up to `end`. There must be one.
    pub fn last_outside(&self, end: u64) -> u64 {
        self.nth_outside(end - self.count_to(end))
    }

    /// The members that are not in `gone`.
    pub fn without(&self, gone: RangeInclusive<u64>) -> Self {
        let mut kept = Vec::new();
        for &Span { first, last, .. } in self.0.iter() {
            if first < *gone.start() {
                kept.push((first, last.min(gone.start() - 1)));
            }
            if last > *gone.end() {
                kept.push((first.max(gone.end() + 1), last));
            }
        }
        Self::new(kept)
    }

    pub fn toggled(&self, number: u64) -> Self {
        if self.contains(number) {
            return self.without(number..=number);
        }
        let ranges = self.ranges().map(RangeInclusive::into_inner);
        Self::new(ranges.chain([(number, number)]))
    }
}

/// Hashes only the length and the last range, because a search hashes the same long set at every
/// step.
impl Hash for RangeSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let summary = self.0.last().map(|span| (span.last, span.before));
        (self.0.len(), summary).hash(state);
    }
}

impl fmt::Display for RangeSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, Span { first, last, .. }) in self.0.iter().enumerate() {
            f.write_str(if index > 0 { "," } else { "" })?;
            match last - first {
                0 => write!(f, "{first}")?,
                1 => write!(f, "{first},{last}")?,
                _ => write!(f, "{first}-{last}")?,
            }
        }
        Ok(())
    }
}
