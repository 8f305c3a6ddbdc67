//! Heaps, played from their rule's sequence of Grundy values.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::game::HeapGame;
use super::reasons;
use super::rules::{HeapCut, Heaps};
use super::values::HeapValues;
use crate::rules::{Ending, Rules};
use crate::theory::{
    Cache, Formula, Found, PileWorth, Recurrence, RowSource, Sequence, Solvable, Solved, TableSpec,
    Values, Work,
};
use crate::words::Message;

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
        let sequence = match cache.tables().entry((recurrence.clone(), ending)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let new = Sequence::new(&recurrence, ending);
                work.keep(new.least_bytes())?;
                place.insert(Arc::new(new))
            }
        };
        if sequence.value(largest).is_none() {
            Arc::make_mut(sequence).extend_to(largest, work)?;
        }
        Ok(sequence.clone())
    }

    fn only_live_heap(&self) -> Option<usize> {
        let mut live = self.live_heaps();
        live.next().filter(|_| live.next().is_none())
    }
}

impl<R: HeapGame> Values<Heaps<R>> for HeapValues {
    fn pile_value(&self, game: &Heaps<R>, heap: usize) -> Option<u64> {
        Some(self.of_heap(game.sizes[heap]))
    }

    fn find_moves_that_xor(&self, game: &Heaps<R>, change: u64, found: &mut Found<HeapCut>) {
        // Splitting leaves many small heaps alike. These are the sizes, as bits, with no such cut.
        let mut in_vain = 0u64;
        for (heap, &size) in game.sizes.iter().enumerate() {
            let bit = if size < u64::BITS.into() { 1 << size } else { 0 };
            if in_vain & bit != 0 {
                continue;
            }
            let before = found.count();
            self.find_cuts(heap, size, self.of_heap(size) ^ change, found);
            if found.has_enough() {
                return;
            }
            in_vain |= if found.count() == before { bit } else { 0 };
        }
    }

    fn effort(&self, game: &Heaps<R>) -> u128 {
        let most_tried = match self.recurrence() {
            Recurrence::Code(code) => {
                code.takes().count() as u128 * u128::from(self.repeating().end)
            }
            Recurrence::Amounts(_) | Recurrence::UnequalSplit => u128::MAX,
        };
        (0..game.piles()).map(|heap| 1 + STEPS_PER_CUT * game.moves_in(heap).min(most_tried)).sum()
    }

    fn reason(&self, game: &Heaps<R>) -> Option<Message> {
        reasons::simplest(self, game)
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
        let size = game.only_live_heap().map_or(0, |heap| game.sizes[heap]);
        reasons::sizes_to_leave(&self.0, size)
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Tabled
    }

    fn effort(&self, game: &Heaps<R>) -> u128 {
        self.0.effort(game)
    }
}
