//! The formula for `subtract` with one range of takes, `take=L-R`: a heap of n has
//! the value ⌊(n mod (L + R)) / L⌋.

use std::ops::Range;

use crate::theory::Recurrence;

#[derive(Clone, Copy)]
pub struct TakeRange {
    pub least: u64,
    most: u64,
}

impl TakeRange {
    /// Returns `None` unless the rule is a subtraction game whose amounts are one range.
    pub fn of(rule: &Recurrence) -> Option<Self> {
        let Recurrence::Amounts(amounts) = rule else { return None };
        if amounts.ranges().len() != 1 {
            return None;
        }
        let range = amounts.ranges().next()?;
        Some(Self { least: *range.start(), most: *range.end() })
    }

    pub fn period(self) -> u64 {
        self.least + self.most
    }

    pub fn value(self, size: u64) -> u64 {
        size % self.period() / self.least
    }

    /// The remainders, on division by the period, of the heaps that have this Grundy value.
    pub fn remainders(self, value: u64) -> Range<u64> {
        let first = value.saturating_mul(self.least).min(self.period());
        first..(first + self.least).min(self.period())
    }

    /// The ranges of takes that leave a heap with this Grundy value, in rising order. No take is as
    /// long as the period, so the heap left is in the same period or in the one before.
    pub fn takes_to(self, size: u64, value: u64) -> impl Iterator<Item = Range<u64>> {
        let (remainders, own) = (self.remainders(value), size % self.period());
        let before = (size >= self.period()).then_some(own + self.period());
        [own].into_iter().chain(before).map(move |distance| {
            let least = (distance + 1).saturating_sub(remainders.end).max(self.least);
            least..(distance + 1).saturating_sub(remainders.start).min(self.most + 1).max(least)
        })
    }
}
