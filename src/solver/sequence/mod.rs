//! The Grundy values of one heap, size by size, until they provably repeat.

use super::{Refusal, Work};
use crate::rules::HeapRule;

/// From heap `start` on, values repeat every `length` heaps. Both are the least possible.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

#[derive(Clone)]
pub struct Sequence {
    rule: HeapRule,
    misere: bool,
    values: Vec<u32>,
    period: Option<Period>,
}

impl Sequence {
    /// `misere` is for subtraction games only. A heap without a move is then worth 1, so that 0
    /// still means a loss.
    pub fn new(rule: &HeapRule, misere: bool) -> Self {
        Self { rule: rule.clone(), misere, values: Vec::new(), period: None }
    }

    /// Known for the heaps computed so far, and for all once a period is proved.
    pub fn value(&self, heap: u64) -> Option<u64> {
        let heap = match self.period {
            Some(Period { start, length }) if heap >= self.values.len() as u64 => {
                start + (heap - start) % length
            }
            _ => heap,
        };
        self.values.get(usize::try_from(heap).ok()?).map(|&value| value.into())
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Computes until the value of heap `last` is known. What is done before a refusal is kept.
    pub fn extend_to(&mut self, last: u64, work: &mut Work) -> Result<(), Refusal> {
        while self.value(last).is_none() {
            let size = self.values.len() as u64;
            work.spend(20 + 2 * self.rule.cut_count(size) as u64)?;
            self.values.push(self.mex(size));
            if (size + 1).is_power_of_two() {
                self.period = self.prove_period();
            }
        }
        Ok(())
    }

    fn mex(&self, size: u64) -> u32 {
        let value = |heap: u64| self.values[heap as usize] as usize;
        let mut seen = vec![false; self.rule.cut_count(size) as usize + 1];
        for (take, lefts) in super::heaps::cuts(&self.rule, size) {
            for left in lefts {
                let option = value(size - take - left) ^ if left > 0 { value(left) } else { 0 };
                if let Some(seen) = seen.get_mut(option) {
                    *seen = true;
                }
            }
        }
        if self.misere && seen.len() == 1 {
            return 1;
        }
        seen.iter().take_while(|&&seen| seen).count() as u32
    }

    fn prove_period(&self) -> Option<Period> {
        let known = self.values.len();
        (1..known).find_map(|length| {
            let repeats = (0..known - length)
                .rev()
                .take_while(|&n| self.values[n] == self.values[n + length]);
            let (start, length) = ((known - length - repeats.count()) as u64, length as u64);
            let needed = match &self.rule {
                HeapRule::Subtract(amounts) => start + length + amounts.largest()?,
                HeapRule::Octal(code) => 2 * start.max(1) + 2 * length + code.largest_take(),
                _ => return None,
            };
            (needed <= known as u64).then_some(Period { start, length })
        })
    }
}
