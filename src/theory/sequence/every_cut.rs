//! Values by trying every cut: for a condition on the heap, and for both values of a tame game.

use super::recurrence::Recurrence;
use super::values::{Mex, Value};
use crate::rules::Overflow;
use crate::theory::tame_value::TameValue;

const STEPS_PER_HEAP: u64 = 40;
const STEPS_PER_CUT: u64 = 3;

#[derive(Clone, Default)]
pub struct EveryCut {
    /// By entry: one more than the last heap from which a cut led to it.
    seen_from: Vec<u32>,
    /// How many cuts the last heap had to try.
    tried: u64,
}

impl EveryCut {
    /// What each further heap costs at least.
    pub fn least_steps(&self) -> u64 {
        STEPS_PER_HEAP + STEPS_PER_CUT * self.tried
    }

    pub fn bytes(&self) -> usize {
        4 * self.seen_from.len()
    }

    /// The Grundy value of the heap after `values`. Must be asked for every heap in turn.
    pub fn mex<V: Value>(&mut self, rule: &Recurrence, values: &[V]) -> Result<Mex, Overflow> {
        let steps = self.look(rule, values, |left, right| left ^ right)?;
        let value = self.least_unseen(values, |value| [value; 2]);
        Ok(Mex { value, steps: steps + u64::from(value) })
    }

    /// The same with packed [`TameValue`]s for entries. `None` if the heap is not tame.
    pub fn worth<V: Value>(
        &mut self,
        rule: &Recurrence,
        worths: &[V],
    ) -> Result<Option<Mex>, Overflow> {
        let plus =
            |left, right| TameValue::unpacked(left).plus(TameValue::unpacked(right)).packed();
        let steps = self.look(rule, worths, plus)?;
        let packed = |value: u32, is_swap| TameValue { value: value.into(), is_swap }.packed();
        let value = self.least_unseen(worths, |value| [packed(value, true), packed(value, false)]);
        let mut misere_value =
            self.least_unseen(worths, |value| [packed(value ^ 1, true), packed(value, false)]);
        // Both come out as 0 where there is no move.
        if misere_value == 0 && value == 0 && !rule.has_cut(worths.len() as u64) {
            misere_value = 1;
        }
        let worth = TameValue::of(value.into(), misere_value.into());
        Ok(worth.map(|worth| Mex { value: worth.packed(), steps: steps + 2 * u64::from(value) }))
    }

    /// Notes what each cut of the next heap leaves, and gives the steps that it took.
    fn look<V: Value>(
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
            return Ok(takes.try_each(size, |take| see(entry(size - take)))? + self.least_steps());
        }
        self.tried = 0;
        for (take, lefts) in rule.cuts(size) {
            self.tried += lefts.end.saturating_sub(lefts.start);
            lefts.for_each(|left| see(plus(entry(left), entry(size - take - left))));
        }
        Ok(self.least_steps())
    }

    /// The least value for which no cut has led to either of the entries that have it.
    fn least_unseen<V>(&self, entries: &[V], having: impl Fn(u32) -> [u32; 2]) -> u32 {
        let stamp = entries.len() as u32 + 1;
        let is_seen = |entry: u32| self.seen_from.get(entry as usize) == Some(&stamp);
        (0..).find(|&value| !having(value).into_iter().any(is_seen)).unwrap_or_default()
    }
}
