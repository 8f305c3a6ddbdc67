//! What a rule's sequence of Grundy values says about one heap and its cuts.

use std::ops::Range;
use std::sync::Arc;

use super::rules::HeapCut;
use crate::rules::Cut;
use crate::theory::{Found, Recurrence, Sequence};

/// A sequence that reaches every heap of the game.
pub(super) struct HeapValues(pub Arc<Sequence>);

impl HeapValues {
    pub fn recurrence(&self) -> &Recurrence {
        self.0.recurrence()
    }

    pub fn of_heap(&self, size: u64) -> u64 {
        self.0.value(size).expect("solving the start computed every smaller heap")
    }

    fn after(&self, size: u64, cut: Cut) -> u64 {
        // An empty left side is no heap, and an empty heap is not worth 0 in misère play.
        let left = if cut.left > 0 { self.of_heap(cut.left) } else { 0 };
        left ^ self.of_heap(cut.right(size))
    }

    /// The left sides whose results the longer ones only repeat, both sides being in the period.
    pub fn repeating(&self) -> Range<u64> {
        self.0.period().map_or(u64::MAX..u64::MAX, |period| {
            period.start.max(1)..period.start.max(1) + period.length
        })
    }

    /// Gives the cuts that leave the value `wanted` of a heap.
    pub fn find_cuts(&self, heap: usize, size: u64, wanted: u64, found: &mut Found<HeapCut>) {
        let repeating = self.repeating();
        for (take, lefts) in self.0.recurrence().cuts(size) {
            let cut_at = |left| HeapCut { heap, cut: Cut { take, left } };
            let mut repeats = Vec::new();
            for left in lefts.start..lefts.end.min(repeating.end) {
                if self.after(size, Cut { take, left }) == wanted {
                    found.push(cut_at(left));
                    repeats.extend(repeating.contains(&left).then_some(left));
                }
            }
            if !repeats.is_empty() {
                let period = repeating.end - repeating.start;
                let count = repeats.iter().map(|left| u128::from((lefts.end - 1 - left) / period));
                let later =
                    (1..).flat_map(|turn| repeats.iter().map(move |left| left + turn * period));
                found.push_all(later.take_while(|&left| left < lefts.end).map(cut_at), count.sum());
            }
        }
    }
}
