//! A sum of heaps under one rule is one game, whose own rule for misère play then solves it.

use std::sync::Arc;

use crate::games::AnyGame;
use crate::i18n::Message;
use crate::rules::{Board, MoveArgs, Rules};
use crate::theory::{Formula, MisereTheory, MoveSink, PileWorth};

/// All the parts' heaps in one game, if they have one rule.
pub(super) fn joined(parts: &[AnyGame]) -> Option<AnyGame> {
    let emptied = |part: &AnyGame| part.pile_alone(0)?.with_sizes(vec![0]);
    let rule = emptied(&parts[0])?;
    parts[1..].iter().all(|part| emptied(part).as_ref() == Some(&rule)).then_some(())?;
    rule.with_sizes(parts.iter().flat_map(|part| part.shape().sizes()).copied().collect())
}

pub(super) struct Joined(pub Arc<dyn Formula<AnyGame>>);

fn whole(parts: &[AnyGame]) -> AnyGame {
    joined(parts).expect("no move changes a rule")
}

impl MisereTheory<AnyGame> for Joined {
    fn is_won(&self, parts: &[AnyGame]) -> bool {
        self.0.is_won(&whole(parts))
    }

    fn find_wins(&self, parts: &[AnyGame], sink: &mut MoveSink<(usize, MoveArgs)>) {
        let heaps_before =
            Vec::from_iter(parts.iter().scan(0, |heaps, part| {
                Some(std::mem::replace(heaps, *heaps + part.piles() as u64))
            }));
        // A move starts with the number of its heap.
        let in_its_part = |win: MoveArgs| {
            let part = heaps_before.partition_point(|&heaps| heaps < win.first()) - 1;
            (part, win.with_first(win.first() - heaps_before[part]))
        };
        sink.convert(in_its_part, |sink| self.0.find_wins(&whole(parts), sink));
    }

    fn reason(&self, parts: &[AnyGame]) -> Message {
        self.0.reason(&whole(parts))
    }

    fn pile_value(&self, parts: &[AnyGame], part: usize, pile: usize) -> Option<u64> {
        self.0.pile_value(&parts[part], pile)
    }

    fn nim_sum(&self, parts: &[AnyGame]) -> Option<u64> {
        self.0.nim_sum(&whole(parts))
    }

    fn instead_of_the_nim_sum(&self, parts: &[AnyGame]) -> Option<Message> {
        self.0.instead_of_the_nim_sum(&whole(parts))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }

    fn effort(&self, parts: &[AnyGame]) -> u128 {
        self.0.effort(&whole(parts))
    }
}
