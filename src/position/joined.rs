//! A sum of heaps under one rule is one game, whose own rule for misère play then solves it.

use std::sync::Arc;

use crate::games::Part;
use crate::rules::{Board, Numbers, Rules};
use crate::theory::{Formula, Found, MisereTheory, PileWorth};
use crate::words::Message;

/// All the parts' heaps in one game, if they have one rule.
pub(super) fn joined(parts: &[Part]) -> Option<Part> {
    let emptied = |part: &Part| part.pile_alone(0)?.with_sizes(vec![0]);
    let rule = emptied(&parts[0])?;
    parts[1..].iter().all(|part| emptied(part).as_ref() == Some(&rule)).then_some(())?;
    rule.with_sizes(parts.iter().flat_map(|part| part.shape().sizes()).copied().collect())
}

pub(super) struct Joined(pub Arc<dyn Formula<Part>>);

fn whole(parts: &[Part]) -> Part {
    joined(parts).expect("no move changes a rule")
}

impl MisereTheory<Part> for Joined {
    fn is_won(&self, parts: &[Part]) -> bool {
        self.0.is_won(&whole(parts))
    }

    fn find_wins(&self, parts: &[Part], found: &mut Found<(usize, Numbers)>) {
        let heaps_before =
            Vec::from_iter(parts.iter().scan(0, |heaps, part| {
                Some(std::mem::replace(heaps, *heaps + part.piles() as u64))
            }));
        // A move starts with the number of its heap.
        let in_its_part = |win: Numbers| {
            let part = heaps_before.partition_point(|&heaps| heaps < win.first()) - 1;
            (part, win.with_first(win.first() - heaps_before[part]))
        };
        found.convert(in_its_part, |found| self.0.find_wins(&whole(parts), found));
    }

    fn reason(&self, parts: &[Part]) -> Message {
        self.0.reason(&whole(parts))
    }

    fn pile_value(&self, parts: &[Part], part: usize, pile: usize) -> Option<u64> {
        self.0.pile_value(&parts[part], pile)
    }

    fn nim_sum(&self, parts: &[Part]) -> Option<u64> {
        self.0.nim_sum(&whole(parts))
    }

    fn instead_of_the_nim_sum(&self, parts: &[Part]) -> Option<Message> {
        self.0.instead_of_the_nim_sum(&whole(parts))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }

    fn effort(&self, parts: &[Part]) -> u128 {
        self.0.effort(&whole(parts))
    }
}
