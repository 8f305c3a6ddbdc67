//! The values and winning moves of several heaps, from the table of single ones.

use rustc_hash::FxHashSet;

use super::cuts::CutFinder;
use super::heap_game::HeapGame;
use super::rules::Heaps;
use super::table::HeapTable;
use crate::rules::Rules;
use crate::theory::{GrundyValues, MoveSink, Recurrence, TameValue, TameValues, Target};

const STEPS_PER_CUT: u128 = 5;
/// Listing a heap's cuts tries the condition on every amount.
const STEPS_PER_CONDITION: u128 = 30;
/// A heap with at least this many splits is counted only once for all the heaps of its size.
const MANY_SPLITS: u128 = 1000;

impl HeapTable {
    /// The most cuts of any one heap that have to be looked at. In an octal game with a period,
    /// the remaining cuts only repeat the values of these.
    pub fn max_cuts_to_try(&self) -> u128 {
        match self {
            Self::Sequence(sequence) => match sequence.recurrence() {
                Recurrence::Code(code) => {
                    code.takes().count() as u128 * u128::from(self.repeating().end)
                }
                _ => u128::MAX,
            },
            Self::Range(_) => u128::MAX,
        }
    }
}

impl<R: HeapGame> GrundyValues<Heaps<R>> for HeapTable {
    fn pile_value(&self, game: &Heaps<R>, heap: usize) -> Option<u64> {
        Some(self.of_heap(game.sizes[heap]).value)
    }

    fn find_moves_that_xor(&self, game: &Heaps<R>, change: u64, sink: &mut MoveSink) {
        let target = |&size: &u64| Target::Value(self.of_heap(size).value ^ change);
        CutFinder::new(self, R::FORM).find_in_each(
            &game.sizes,
            game.sizes.iter().map(target).enumerate(),
            sink,
        );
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
            // Splits are compared with vector instructions, so each costs less than a step.
            Recurrence::Code(_) | Recurrence::UnequalSplit => {
                match game.moves_in(heap).min(self.max_cuts_to_try()) {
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
}

impl<R: HeapGame> TameValues<Heaps<R>> for HeapTable {
    fn tame_value(&self, game: &Heaps<R>) -> TameValue {
        TameValue::total(game.sizes.iter().map(|&size| self.of_heap(size)))
    }

    fn find_moves_to_misere_value(&self, game: &Heaps<R>, wanted: u64, sink: &mut MoveSink) {
        let targets = Target::in_each(game.sizes.iter().map(|&size| self.of_heap(size)), wanted);
        CutFinder::new(self, R::FORM).find_in_each(&game.sizes, targets, sink);
    }
}
