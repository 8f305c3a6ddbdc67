//! Subtraction and splitting games, played from their sequence of Grundy values.

use std::ops::Range;
use std::sync::Arc;

use super::sequence::Sequence;
use super::strategy::Theory;
use super::sum::{Found, Values};
use super::{Reason, Wins};
use crate::rules::{Cut, HeapRule, Heaps, Part, Position};

fn heaps_of(part: &Part) -> &Heaps {
    let Part::Heaps(heaps) = part else { unreachable!("only heaps have a sequence") };
    heaps
}

/// A heap's cuts in numeric order: each take, with how many stones may stay on its left.
pub(super) fn cuts(rule: &HeapRule, size: u64) -> Box<dyn Iterator<Item = (u64, Range<u64>)> + '_> {
    match rule {
        HeapRule::Nim => Box::new((1..=size).map(|take| (take, 0..1))),
        HeapRule::Subtract(amounts) => Box::new(
            amounts.members().take_while(move |&take| take <= size).map(|take| (take, 0..1)),
        ),
        HeapRule::Octal(code) => Box::new(code.lefts(size)),
        HeapRule::Grundy => Box::new([(0, 1..rule.cut_count(size) as u64 + 1)].into_iter()),
    }
}

impl Sequence {
    fn known(&self, size: u64) -> u64 {
        self.value(size).expect("solving the start computed every smaller heap")
    }

    fn after(&self, size: u64, cut: Cut) -> u64 {
        // An empty left side is no heap, and an empty heap is not worth 0 in misère play.
        let left = if cut.left > 0 { self.known(cut.left) } else { 0 };
        left ^ self.known(cut.right(size))
    }

    /// The left sides whose results the longer ones only repeat, both sides being in the period.
    fn repeating(&self) -> Range<u64> {
        self.period().map_or(u64::MAX..u64::MAX, |period| {
            period.start.max(1)..period.start.max(1) + period.length
        })
    }

    /// The distinct values that one move can leave of the heap, in order.
    fn options(&self, heaps: &Heaps, size: u64) -> Vec<u64> {
        let mut options = std::collections::BTreeSet::new();
        for (take, lefts) in cuts(&heaps.rule, size) {
            let lefts = lefts.start..lefts.end.min(self.repeating().end);
            options.extend(lefts.map(|left| self.after(size, Cut { take, left })));
        }
        options.into_iter().collect()
    }

    fn find_cuts(&self, heaps: &Heaps, heap: usize, wanted: u64, found: &mut Found) {
        let (size, repeating) = (heaps.sizes[heap], self.repeating());
        for (take, lefts) in cuts(&heaps.rule, size) {
            let action = |left| heaps.action(heap, Cut { take, left });
            let mut repeats = Vec::new();
            for left in lefts.start..lefts.end.min(repeating.end) {
                if self.after(size, Cut { take, left }) == wanted {
                    found.push(action(left));
                    repeats.extend(repeating.contains(&left).then_some(left));
                }
            }
            if !repeats.is_empty() {
                let period = repeating.end - repeating.start;
                let count = repeats.iter().map(|left| u128::from((lefts.end - 1 - left) / period));
                let later =
                    (1..).flat_map(|turn| repeats.iter().map(move |left| left + turn * period));
                found.push_all(later.take_while(|&left| left < lefts.end).map(action), count.sum());
            }
        }
    }
}

impl Values for Sequence {
    fn pile_value(&self, part: &Part, pile: usize) -> Option<u64> {
        Some(self.known(part.stones()[pile]))
    }

    fn find_changes(&self, part: &Part, change: u64, found: &mut Found) {
        let heaps = heaps_of(part);
        for (heap, &size) in heaps.sizes.iter().enumerate() {
            self.find_cuts(heaps, heap, self.known(size) ^ change, found);
        }
    }

    fn effort(&self, part: &Part) -> u128 {
        let Heaps { rule, sizes, .. } = heaps_of(part);
        let most = match rule {
            HeapRule::Octal(code) => {
                code.takes().count() as u128 * u128::from(self.repeating().end)
            }
            _ => u128::MAX,
        };
        sizes.iter().map(|&size| 1 + 5 * rule.cut_count(size).min(most)).sum()
    }

    fn reason(&self, part: &Part) -> Option<Reason> {
        let heaps = heaps_of(part);
        let size = heaps.sizes[only_live_heap(heaps)?];
        Some(Reason::Mex { value: self.known(size), options: self.options(heaps, size) })
    }
}

fn live_heaps(heaps: &Heaps) -> impl Iterator<Item = usize> {
    (0..heaps.sizes.len()).filter(|&heap| heaps.rule.cut_count(heaps.sizes[heap]) > 0)
}

fn only_live_heap(heaps: &Heaps) -> Option<usize> {
    let mut live = live_heaps(heaps);
    live.next().filter(|_| live.next().is_none())
}

/// Misère play on one heap of a subtraction game, which never becomes a sum.
pub struct LoneMisere(pub Arc<Sequence>);

impl LoneMisere {
    pub fn fits(heaps: &Heaps) -> bool {
        matches!(heaps.rule, HeapRule::Subtract(_)) && live_heaps(heaps).nth(1).is_none()
    }
}

impl Theory for LoneMisere {
    fn is_won(&self, position: &Position) -> bool {
        let heaps = heaps_of(&position.parts[0]);
        only_live_heap(heaps).is_none_or(|heap| self.0.known(heaps.sizes[heap]) != 0)
    }

    fn find_wins(&self, position: &Position, wins: &mut Wins) {
        let heaps = heaps_of(&position.parts[0]);
        if let Some(heap) = only_live_heap(heaps) {
            self.0.find_cuts(heaps, heap, 0, &mut Found { position, part: 0, wins });
        }
    }

    fn reason(&self, _position: &Position) -> Reason {
        Reason::Searched
    }

    fn effort(&self, position: &Position) -> u128 {
        self.0.effort(&position.parts[0])
    }
}
