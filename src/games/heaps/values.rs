//! What the table of single heaps makes of several.

use rustc_hash::FxHashSet;

use super::cuts::CutFinder;
use super::game::HeapGame;
use super::reasons;
use super::rules::{HeapCut, Heaps};
use super::table::HeapTable;
use crate::i18n::Message;
use crate::rules::Rules;
use crate::theory::{GrundyValues, MoveSink, PileWorth, Recurrence, TameValue, TameValues, Target};

const STEPS_PER_CUT: u128 = 5;
/// Listing a heap's cuts tries the condition on every amount.
const STEPS_PER_CONDITION: u128 = 30;
/// Fewer splits than this are not worth telling heaps of one size apart for.
const MANY_SPLITS: u128 = 1000;

impl HeapTable {
    /// How many of the heap's cuts must be looked at, the later ones only repeating them.
    fn cuts_to_try<R: HeapGame>(&self, game: &Heaps<R>, rule: &Recurrence, heap: usize) -> u128 {
        let most = match rule {
            Recurrence::Code(code) => {
                code.takes().count() as u128 * u128::from(self.repeating().end)
            }
            _ => u128::MAX,
        };
        game.moves_in(heap).min(most)
    }
}

impl<R: HeapGame> GrundyValues<Heaps<R>> for HeapTable {
    fn pile_value(&self, game: &Heaps<R>, heap: usize) -> Option<u64> {
        Some(self.of_heap(game.sizes[heap]).value)
    }

    fn find_moves_that_xor(&self, game: &Heaps<R>, change: u64, sink: &mut MoveSink<HeapCut>) {
        let goal = |&size: &u64| Target::Value(self.of_heap(size).value ^ change);
        CutFinder::new(self).find_in_each(
            &game.sizes,
            game.sizes.iter().map(goal).enumerate(),
            sink,
        );
    }

    fn effort(&self, game: &Heaps<R>) -> u128 {
        let rule = game.rule.recurrence();
        (0..game.piles()).map(|heap| 1 + STEPS_PER_CUT * self.cuts_to_try(game, &rule, heap)).sum()
    }

    fn steps_to_count(&self, game: &Heaps<R>) -> u128 {
        let (rule, mut seen) = (game.rule.recurrence(), FxHashSet::default());
        let steps = game.sizes.iter().enumerate().map(|(heap, &size)| match &rule {
            _ if matches!(self, Self::Range(_)) => 1,
            Recurrence::Condition(takes) if takes.condition().uses_n() => {
                let steps = if seen.insert(size) { STEPS_PER_CONDITION } else { STEPS_PER_CUT };
                steps * u128::from(takes.amounts().count_to(size))
            }
            Recurrence::Amounts(_) | Recurrence::Condition(_) => {
                STEPS_PER_CUT * game.moves_in(heap)
            }
            // Splits are compared several at once.
            Recurrence::Code(_) | Recurrence::UnequalSplit => {
                match self.cuts_to_try(game, &rule, heap) {
                    splits if splits < MANY_SPLITS || seen.insert(size) => splits / 2,
                    _ => MANY_SPLITS,
                }
            }
        });
        steps.sum()
    }

    fn is_periodic(&self, game: &Heaps<R>) -> bool {
        match self {
            Self::Range(_) => true,
            Self::Sequence(sequence) => sequence.proves_a_period_by(game.largest_heap()),
        }
    }

    fn reason(&self, game: &Heaps<R>) -> Option<Message> {
        reasons::simplest(self, game)
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Tabled
    }
}

impl<R: HeapGame> TameValues<Heaps<R>> for HeapTable {
    fn worth(&self, game: &Heaps<R>) -> TameValue {
        TameValue::total(game.sizes.iter().map(|&size| self.of_heap(size)))
    }

    fn find_moves_to_misere_value(
        &self,
        game: &Heaps<R>,
        wanted: u64,
        sink: &mut MoveSink<HeapCut>,
    ) {
        let goals = Target::in_each(game.sizes.iter().map(|&size| self.of_heap(size)), wanted);
        CutFinder::new(self).find_in_each(&game.sizes, goals, sink);
    }
}
