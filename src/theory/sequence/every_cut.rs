//! Computes each entry by trying every move. It is used for conditions that depend on the size of
//! the heap, and for tables of tame values.

use super::recurrence::Recurrence;
use super::values::{Mex, StoredValue};
use crate::rules::Overflow;
use crate::theory::tame_value::TameValue;

const STEPS_PER_HEAP: u64 = 40;
const STEPS_PER_CUT: u64 = 3;

#[derive(Clone, Default)]
pub struct EveryCut {
    /// Indexed by entry: one more than the last heap that had a move to that entry. Stamping with
    /// the heap avoids clearing the array for each heap.
    seen_from: Vec<u32>,
    /// How many cuts were tried for the previous heap, as an estimate for the next.
    tried: u64,
}

impl EveryCut {
    /// A lower bound on the steps for each further heap.
    pub fn min_steps(&self) -> u64 {
        STEPS_PER_HEAP + STEPS_PER_CUT * self.tried
    }

    pub fn bytes(&self) -> usize {
        4 * self.seen_from.len()
    }

    /// The Grundy value of the heap of `values.len()` stones. Call it for every heap in order.
    pub fn mex<V: StoredValue>(
        &mut self,
        rule: &Recurrence,
        values: &[V],
    ) -> Result<Mex, Overflow> {
        let steps = self.mark_options(rule, values, |left, right| left ^ right)?;
        let value = self.least_unseen(values, |value| [value; 2]);
        Ok(Mex { value, steps: steps + u64::from(value) })
    }

    /// Like [`Self::mex`], but the entries are packed [`TameValue`]s. Takes the mex of the normal
    /// values and of the misère values, and returns `None` if the heap is not tame.
    pub fn tame_value<V: StoredValue>(
        &mut self,
        rule: &Recurrence,
        entries: &[V],
    ) -> Result<Option<Mex>, Overflow> {
        let plus =
            |left, right| TameValue::unpacked(left).plus(TameValue::unpacked(right)).packed();
        let steps = self.mark_options(rule, entries, plus)?;
        let packed = |value: u32, is_swap| TameValue { value: value.into(), is_swap }.packed();
        let value = self.least_unseen(entries, |value| [packed(value, true), packed(value, false)]);
        let mut misere_value =
            self.least_unseen(entries, |value| [packed(value ^ 1, true), packed(value, false)]);
        // A heap with no move has the misère value 1 by definition, though its mex is 0.
        if misere_value == 0 && value == 0 && !rule.has_cut(entries.len() as u64) {
            misere_value = 1;
        }
        let tame_value = TameValue::of(value.into(), misere_value.into());
        Ok(tame_value.map(|tame_value| Mex {
            value: tame_value.packed(),
            steps: steps + 2 * u64::from(value),
        }))
    }

    /// Stamps in `seen_from` the entry of every option of the next heap, and returns the steps
    /// used. `plus` combines the entries of the two sides of a cut.
    fn mark_options<V: StoredValue>(
        &mut self,
        rule: &Recurrence,
        entries: &[V],
        plus: impl Fn(u32, u32) -> u32,
    ) -> Result<u64, Overflow> {
        let size = entries.len() as u64;
        let room = entries.last().map_or(1, |last| (last.index() + 1).next_power_of_two());
        self.seen_from.resize(self.seen_from.len().max(room), 0);
        let entry = |heap: u64| entries[heap as usize].into();
        let mut see = |entry: u32| self.seen_from[entry as usize] = size as u32 + 1;
        if let Recurrence::Condition(takes) = rule {
            self.tried = takes.amounts().count_to(size);
            return Ok(takes.try_each(size, |take| see(entry(size - take)))? + self.min_steps());
        }
        self.tried = 0;
        for (take, lefts) in rule.cuts(size) {
            self.tried += lefts.end.saturating_sub(lefts.start);
            lefts.for_each(|left| see(plus(entry(left), entry(size - take - left))));
        }
        Ok(self.min_steps())
    }

    /// The mex of the options that were just stamped. `having` gives the two entries that stand for
    /// a value, since a packed tame value may be a swap or not.
    fn least_unseen<V>(&self, entries: &[V], having: impl Fn(u32) -> [u32; 2]) -> u32 {
        let stamp = entries.len() as u32 + 1;
        let is_seen = |entry: u32| self.seen_from.get(entry as usize) == Some(&stamp);
        (0..).find(|&value| !having(value).into_iter().any(is_seen)).unwrap_or_default()
    }
}
