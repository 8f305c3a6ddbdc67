//! Heaps, played from their rule's sequence of Grundy values.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::game::HeapGame;
use super::rules::{HeapCut, Heaps};
use crate::rules::{Cut, Ending, Rules};
use crate::theory::{
    Cache, Formula, Found, Outcome, PileWorth, Recurrence, RowSource, Sequence, Solvable, Solved,
    TableSpec, Values, Work, searched_reason,
};
use crate::words::{Message, msg};

const STEPS_PER_CUT: u128 = 5;

impl<R: HeapGame> Solvable for Heaps<R> {
    fn values(&self, cache: &mut Cache, work: &mut Work) -> Solved<dyn Values<Self>> {
        Ok(Arc::new(HeapValues(self.sequence(Ending::Normal, cache, work)?)))
    }

    fn formula(
        &self,
        ending: Ending,
        cache: &mut Cache,
        work: &mut Work,
    ) -> Option<Solved<dyn Formula<Self>>> {
        let stays_one_heap = !Self::CUTS_ANYWHERE && self.live_heaps().nth(1).is_none();
        (ending.is_misere() && stays_one_heap).then(|| -> Solved<dyn Formula<Self>> {
            Ok(Arc::new(LoneMisere(HeapValues(self.sequence(ending, cache, work)?))))
        })
    }

    fn table_spec(&self) -> Result<TableSpec, Message> {
        let name = Self { rule: self.rule.clone(), sizes: Vec::new() }.to_string();
        let game = self.clone();
        let mut spec = TableSpec::new(name, move |ending, last, work| {
            let recurrence = game.rule.recurrence();
            if ending.is_misere() && recurrence.splits() {
                return RowSource::searched(|size| game.one_heap(size), last, work);
            }
            let mut sequence = Sequence::new(&recurrence, ending);
            sequence.extend_to(last, work)?;
            Ok(RowSource::Sequence(sequence.into()))
        });
        spec.period_note = R::period_note();
        Ok(spec)
    }
}

impl<R: HeapGame> Heaps<R> {
    /// The rule's sequence, as far as the largest heap.
    fn sequence(&self, ending: Ending, cache: &mut Cache, work: &mut Work) -> Solved<Sequence> {
        let (recurrence, largest) =
            (self.rule.recurrence(), self.sizes.iter().copied().max().unwrap_or(0));
        let sequence = cache.tables().entry((recurrence.clone(), ending));
        let sequence = sequence.or_insert_with(|| Arc::new(Sequence::new(&recurrence, ending)));
        if sequence.value(largest).is_none() {
            Arc::make_mut(sequence).extend_to(largest, work)?;
        }
        Ok(sequence.clone())
    }

    fn live_heaps(&self) -> impl Iterator<Item = usize> {
        (0..self.piles()).filter(|&heap| self.moves_in(heap) > 0)
    }

    fn only_live_heap(&self) -> Option<usize> {
        let mut live = self.live_heaps();
        live.next().filter(|_| live.next().is_none())
    }
}

/// A sequence that reaches every heap of the game.
struct HeapValues(Arc<Sequence>);

impl HeapValues {
    fn of_heap(&self, size: u64) -> u64 {
        self.0.value(size).expect("solving the start computed every smaller heap")
    }

    fn after(&self, size: u64, cut: Cut) -> u64 {
        // An empty left side is no heap, and an empty heap is not worth 0 in misère play.
        let left = if cut.left > 0 { self.of_heap(cut.left) } else { 0 };
        left ^ self.of_heap(cut.right(size))
    }

    /// The left sides whose results the longer ones only repeat, both sides being in the period.
    fn repeating(&self) -> Range<u64> {
        self.0.period().map_or(u64::MAX..u64::MAX, |period| {
            period.start.max(1)..period.start.max(1) + period.length
        })
    }

    /// The distinct values that one move can leave of the heap, in order.
    fn options(&self, size: u64) -> Vec<u64> {
        let mut options = BTreeSet::new();
        for (take, lefts) in self.0.recurrence().cuts(size) {
            let lefts = lefts.start..lefts.end.min(self.repeating().end);
            options.extend(lefts.map(|left| self.after(size, Cut { take, left })));
        }
        options.into_iter().collect()
    }

    /// Gives the cuts that leave the value `wanted` of a heap.
    fn find_cuts(&self, heap: usize, size: u64, wanted: u64, found: &mut Found<HeapCut>) {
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

impl<R: HeapGame> Values<Heaps<R>> for HeapValues {
    fn pile_value(&self, game: &Heaps<R>, heap: usize) -> Option<u64> {
        Some(self.of_heap(game.sizes[heap]))
    }

    fn find_moves_that_xor(&self, game: &Heaps<R>, change: u64, found: &mut Found<HeapCut>) {
        for (heap, &size) in game.sizes.iter().enumerate() {
            self.find_cuts(heap, size, self.of_heap(size) ^ change, found);
        }
    }

    fn effort(&self, game: &Heaps<R>) -> u128 {
        let most_tried = match self.0.recurrence() {
            Recurrence::Code(code) => {
                code.takes().count() as u128 * u128::from(self.repeating().end)
            }
            Recurrence::Amounts(_) | Recurrence::UnequalSplit => u128::MAX,
        };
        (0..game.piles()).map(|heap| 1 + STEPS_PER_CUT * game.moves_in(heap).min(most_tried)).sum()
    }

    fn reason(&self, game: &Heaps<R>) -> Option<Message> {
        let size = game.sizes[game.only_live_heap()?];
        let options = Message::some_of(&self.options(size), ", ");
        Some(msg!("heaps-why-mex", options, value = self.of_heap(size)))
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Tabled
    }
}

/// Misère play on one heap that never becomes two, so that its sequence tells who wins.
struct LoneMisere(HeapValues);

impl<R: HeapGame> Formula<Heaps<R>> for LoneMisere {
    fn is_won(&self, game: &Heaps<R>) -> bool {
        game.only_live_heap().is_none_or(|heap| self.0.of_heap(game.sizes[heap]) != 0)
    }

    fn find_wins(&self, game: &Heaps<R>, found: &mut Found<HeapCut>) {
        if let Some(heap) = game.only_live_heap() {
            self.0.find_cuts(heap, game.sizes[heap], 0, found);
        }
    }

    fn reason(&self, game: &Heaps<R>) -> Message {
        searched_reason(Outcome::win_if(self.is_won(game)))
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Tabled
    }

    fn effort(&self, game: &Heaps<R>) -> u128 {
        self.0.effort(game)
    }
}
