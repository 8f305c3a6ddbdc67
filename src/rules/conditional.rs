//! The takes that a condition allows from a heap of each size.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::condition::{Condition, Overflow};
use super::notation::MAX_NUMBER;
use super::range_set::RangeSet;

/// Lists are forgotten once they hold this many ranges between them.
const MOST_RANGES_KEPT: usize = 1 << 20;

/// Those of some amounts for which a condition holds. Clones share what has been listed.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ConditionalTakes(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    amounts: RangeSet,
    condition: Condition,
    listed: Mutex<Listed>,
}

/// A board asks for a heap's moves again and again, and each list tries every amount.
#[derive(Debug, Default)]
struct Listed {
    by_size: FxHashMap<u64, RangeSet>,
    ranges: usize,
    largest_size: u64,
}

impl ConditionalTakes {
    /// Without `amounts`, the condition alone decides.
    pub fn new(amounts: Option<RangeSet>, condition: Condition) -> Self {
        let amounts = amounts.unwrap_or_else(|| RangeSet::new([(1, MAX_NUMBER)]));
        Self(Arc::new(Shared { amounts, condition, listed: Mutex::default() }))
    }

    pub fn condition(&self) -> &Condition {
        &self.0.condition
    }

    /// Those that are tried.
    pub fn amounts(&self) -> &RangeSet {
        &self.0.amounts
    }

    /// Gives each legal take in order, and then the steps that it took.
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

    /// Lazily. A take that overflows is left out; the solver refuses a game that has one.
    pub fn in_order(&self, size: u64) -> impl Iterator<Item = u64> {
        let fitting = self.amounts().members().take_while(move |&take| take <= size);
        fitting.filter(move |&take| self.condition().holds(size, take, &mut 0) == Ok(true))
    }

    /// The legal takes from a heap, and perhaps some that are larger than it.
    pub fn listed(&self, size: u64) -> RangeSet {
        let mut listed = self.0.listed.lock().unwrap_or_else(PoisonError::into_inner);
        // Without n, one list serves every heap. It doubles, or rising heaps would each need one.
        listed.largest_size = listed.largest_size.max(size.next_power_of_two());
        let size = if self.condition().uses_n() { size } else { listed.largest_size };
        if let Some(takes) = listed.by_size.get(&size) {
            return takes.clone();
        }
        let takes = RangeSet::of(self.in_order(size));
        listed.ranges += 1 + takes.ranges().len();
        if listed.ranges > MOST_RANGES_KEPT {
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
