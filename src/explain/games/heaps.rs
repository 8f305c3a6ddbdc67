//! The reasons of the games that cut one heap, where there is a simpler one than the nim-sum.

use std::ops::Range;

use super::Explainer;
use crate::explain::simplest_win::win_to_explain;
use crate::games::heaps::{HeapMix, HeapTable, HowMany, OneHeapMisere, WithExceptions, heap_table};
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::rules::PileKind;
use crate::solver::Strategy;
use crate::theory::Target;

/// A reason lists this many of the losing sizes, and looks for them only up to the second limit.
const MAX_NAMED: usize = 6;
const MAX_LOOKED_AT: u64 = 10_000;

pub struct HeapsExplainer<'a> {
    strategy: &'a Strategy,
    position: &'a Position,
    table: &'a HeapTable,
    pile: PileKind,
}

/// The sizes of the heaps of all the parts. Misère Kayles is solved as one game even in a sum.
fn all_sizes(position: &Position) -> Vec<u64> {
    position.parts().iter().flat_map(|part| part.shape().sizes()).copied().collect()
}

impl<'a> HeapsExplainer<'a> {
    /// Returns `None` unless the position is solved by one table of heaps.
    pub fn new(strategy: &'a Strategy, position: &'a Position) -> Option<Self> {
        let (table, pile) =
            (heap_table(strategy.solution()?)?, position.part(0).shape().pile_kind());
        Some(Self { strategy, position, table, pile })
    }

    /// The sizes of the heaps that still have a move, in a position that is not a sum.
    fn live_sizes(&self) -> impl Iterator<Item = u64> {
        let live = self.position.piles().filter(|&pile| self.position.moves_in(pile) > 0);
        live.map(|id| self.position.sizes()[id.pile])
    }

    fn win(&self, named: Option<Move>) -> Option<Move> {
        win_to_explain(self.strategy, self.position, named)
    }

    /// For normal play on one heap, or on two equal ones.
    fn simple_reason(&self, named: Option<Move>) -> Option<Message> {
        let pile = self.pile;
        let size = match Vec::from_iter(self.live_sizes().take(3))[..] {
            [size] => size,
            [one, other] if one == other => return Some(msg!("heaps-why-twins", pile, size = one)),
            _ => return None,
        };
        if !matches!(self.table, HeapTable::Sequence(sequence) if sequence.recurrence().splits()) {
            return Some(self.sizes_to_leave(Target::Value(0), size, named));
        }
        let cut = self.win(named).and_then(|win| self.position.part(0).cut_of(win.args));
        let equal_halves =
            cut.and_then(|cut| (cut.left > 0 && cut.left == cut.right(size)).then_some(cut.left));
        Some(match equal_halves {
            Some(half) => msg!("heaps-why-halves", pile, half),
            None => msg!("heaps-why-value", pile, size, value = self.table.of_heap(size).value),
        })
    }

    /// For one heap that cannot split: lists the losing sizes, which are those whose entry in the
    /// table meets `lost`, and says whether a move can leave one.
    fn sizes_to_leave(&self, lost: Target, size: u64, named: Option<Move>) -> Message {
        if let HeapTable::Range(range) = self.table
            && size > MAX_LOOKED_AT
        {
            let (period, Range { start: first, end }) =
                (range.period(), range.remainders(lost.nim_heap()));
            let remainders = if range.least == 1 {
                first.into()
            } else {
                msg!("heaps-from-to", first, last = end - 1)
            };
            return msg!("heaps-why-remainders", period, remainders, size, own = size % period);
        }
        let mut losing =
            (0..=size.min(MAX_LOOKED_AT)).filter(|&left| lost.is_met_by(self.table.of_heap(left)));
        let first: Vec<_> = losing.by_ref().take(MAX_NAMED).collect();
        let target = self.win(named).map(|win| size - self.position.amount(win) as u64);
        let sizes = if first.is_empty() {
            target.unwrap_or(size).into()
        } else if size <= MAX_LOOKED_AT && losing.next().is_none() {
            Message::one_of(first)
        } else {
            msg!("heaps-and-so-on", sizes = Message::joined(first, ", "))
        };
        match target {
            Some(target) => msg!("heaps-why-leave", sizes, target),
            None => msg!("heaps-why-cannot-leave", sizes, size),
        }
    }

    /// The exception to normal play that decides this position, with the heaps that belong to it.
    /// Those are the position's own if it is lost, and otherwise what the winning move leaves.
    fn deciding_mix(
        &self,
        rule: &'a WithExceptions,
        named: Option<Move>,
    ) -> Option<(&'a HeapMix, Vec<u64>)> {
        let mut sizes = match self.win(named) {
            Some(win) => all_sizes(&self.position.after(win)),
            None => all_sizes(self.position),
        };
        sizes.retain(|&size| size > 0);
        Some((rule.mix_of(&sizes)?, sizes))
    }

    fn reason_with_exceptions(
        &self,
        rule: &'a WithExceptions,
        named: Option<Move>,
    ) -> Option<Message> {
        let (pile, sum) = (self.pile, self.strategy.nim_sum(self.position)?);
        let Some((mix, sizes)) = self.deciding_mix(rule, named) else {
            let sizes = all_sizes(self.position).into_iter().filter(|&size| size > 0);
            let all = Vec::from_iter(sizes.map(|size| self.table.of_heap(size).value));
            let (count, values) = (all.len(), Message::first_few(&all, ", "));
            return Some(msg!("heaps-why-no-exception", pile, count, values, sum));
        };
        let mix = mix_in_words(mix, &sizes, pile);
        Some(if self.strategy.is_won(self.position) {
            msg!("heaps-why-to-exception", mix)
        } else {
            msg!("heaps-why-exception", mix, sum)
        })
    }
}

impl Explainer for HeapsExplainer<'_> {
    fn reason(&self, named: Option<Move>) -> Option<Message> {
        let solution = self.strategy.solution()?;
        if let Some(rule) = solution.downcast_ref() {
            self.reason_with_exceptions(rule, named)
        } else if let Some(formula) = solution.downcast_ref::<OneHeapMisere>() {
            Some(self.sizes_to_leave(formula.lost(), self.live_sizes().next()?, named))
        } else if self.position.ending.is_misere() {
            None
        } else {
            self.simple_reason(named)
        }
    }

    fn nim_sum_exception(&self, named: Option<Move>) -> Option<Message> {
        let (_, sizes) = self.deciding_mix(self.strategy.solution()?.downcast_ref()?, named)?;
        Some(msg!("heaps-exception-to-leave", sizes = Message::first_few(&sizes, " ")))
    }
}

/// Describes a mix, leaving out any of its groups of sizes that `heaps` has none of.
fn mix_in_words(mix: &HeapMix, heaps: &[u64], pile: PileKind) -> Message {
    let present = mix.0.iter().filter(|(_, sizes)| sizes.iter().any(|size| heaps.contains(size)));
    Message::all_of(present.map(|&(how_many, sizes)| {
        let sizes = Message::one_of(sizes.iter().copied());
        match how_many {
            HowMany::One => msg!("heaps-mix-one", pile, sizes),
            HowMany::Odd => msg!("heaps-mix-odd", pile, sizes),
            HowMany::Even => msg!("heaps-mix-even", pile, sizes),
        }
    }))
}
