//! How many stones a move may take in `subtract ... if=(CONDITION)`, for a heap of each size.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::condition::{Condition, Overflow};
use super::notation::MAX_NUMBER;
use super::range_set::RangeSet;

/// The cached lists are all dropped once they hold this many ranges, to bound their memory.
const MAX_RANGES_KEPT: usize = 1 << 20;

/// The takes that `subtract ... if=` allows: the amounts for which its condition holds. Clones
/// share one cache.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ConditionalTakes(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    amounts: RangeSet,
    condition: Condition,
    listed: Mutex<Listed>,
}

/// A cache of the legal takes by the size of the heap. Listing them tries the condition on every
/// amount, and a board asks for them at every frame.
#[derive(Debug, Default)]
struct Listed {
    by_size: FxHashMap<u64, RangeSet>,
    ranges: usize,
    largest_size: u64,
}

impl ConditionalTakes {
    /// If `amounts` is `None`, any amount that meets the condition may be taken.
    pub fn new(amounts: Option<RangeSet>, condition: Condition) -> Self {
        let amounts = amounts.unwrap_or_else(|| RangeSet::new([(1, MAX_NUMBER)]));
        Self(Arc::new(Shared { amounts, condition, listed: Mutex::default() }))
    }

    pub fn condition(&self) -> &Condition {
        &self.0.condition
    }

    /// The amounts that the condition is tried on.
    pub fn amounts(&self) -> &RangeSet {
        &self.0.amounts
    }

    /// Calls `legal` with each legal take in rising order. Returns the steps of work spent.
    #[inline]
    pub fn try_each(&self, size: u64, mut legal: impl FnMut(u64)) -> Result<u64, Overflow> {
        let mut steps = 0;
        for range in self.amounts().ranges().take_while(|range| *range.start() <= size) {
            for take in *range.start()..size.min(*range.end()) + 1 {
                if self.condition().holds(size, take, &mut steps)? {
                    legal(take);
                }
            }
        }
        Ok(steps)
    }

    /// The legal takes in rising order. A take whose condition overflows is skipped here, since the
    /// solver refuses any game that has one.
    pub fn in_order(&self, size: u64) -> impl Iterator<Item = u64> {
        let fitting = self.amounts().members().take_while(move |&take| take <= size);
        fitting.filter(move |&take| self.condition().holds(size, take, &mut 0) == Ok(true))
    }

    /// The legal takes from a heap, through the cache. The set may also hold takes that are larger
    /// than the heap, which the caller must ignore.
    pub fn listed(&self, size: u64) -> RangeSet {
        let mut listed = self.0.listed.lock().unwrap_or_else(PoisonError::into_inner);
        // If the condition does not mention n, one list serves every heap. It is made up to the
        // next power of two, so that a slightly larger heap does not need a new one.
        listed.largest_size = listed.largest_size.max(size.next_power_of_two());
        let size = if self.condition().uses_n() { size } else { listed.largest_size };
        if let Some(takes) = listed.by_size.get(&size) {
            return takes.clone();
        }
        let takes = RangeSet::of(self.in_order(size));
        listed.ranges += 1 + takes.ranges().len();
        if listed.ranges > MAX_RANGES_KEPT {
            (listed.by_size, listed.ranges) = Default::default();
        }
        listed.by_size.insert(size, takes.clone());
        takes
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.amounts == other.amounts && self.condition == other.condition
    }
}

impl Eq for Shared {}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.amounts, &self.condition).hash(state);
    }
}
