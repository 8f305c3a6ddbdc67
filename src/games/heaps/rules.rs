//! The heaps, and moves on them.

use std::fmt;

use super::heap_game::{CutForm, HeapGame};
use crate::rules::{
    Cut, Definition, IllegalMove, MoveArgs, PileKind, Rules, check_pile, positions_below,
    positions_with_splits, total, write_sizes,
};

/// One heap or more, under the rule `R`. An emptied heap stays, and a split one becomes two.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Heaps<R> {
    pub(super) rule: R,
    pub(super) sizes: Vec<u64>,
}

/// A move, as the index of a heap and the cut that is made in it.
#[derive(Debug, Clone, Copy)]
pub struct HeapCut {
    pub(super) heap: usize,
    pub(super) cut: Cut,
}

impl HeapCut {
    pub(super) fn decode(legal: MoveArgs, form: CutForm) -> Self {
        Self { heap: legal.pile(), cut: cut_in(legal, form) }
    }

    pub(super) fn encode(self, form: CutForm) -> MoveArgs {
        let Self { heap, cut } = self;
        match form {
            CutForm::Take => MoveArgs::in_pile(heap, cut.take),
            CutForm::TakeAndLeft => MoveArgs::new(&[heap as u64 + 1, cut.take, cut.left]),
            CutForm::Left => MoveArgs::in_pile(heap, cut.left),
        }
    }
}

/// The cut that the numbers after the heap's describe. There must be at least one of them.
fn cut_in(args: MoveArgs, form: CutForm) -> Cut {
    match form {
        CutForm::Left => Cut { take: 0, left: args[1] },
        _ => Cut { take: args[1], left: args.as_slice().get(2).copied().unwrap_or(0) },
    }
}

impl<R: HeapGame> Heaps<R> {
    /// Whether a move can be made in the middle of a heap, and so has to say where.
    pub(super) const CUTS_ANYWHERE: bool = !matches!(R::FORM, CutForm::Take);

    /// The heaps that have a move.
    pub(super) fn live_heaps(&self) -> impl Iterator<Item = usize> {
        (0..self.pile_count()).filter(|&heap| self.moves_in(heap) > 0)
    }

    pub(super) fn largest_heap(&self) -> u64 {
        self.sizes.iter().copied().max().unwrap_or(0)
    }

    pub(super) fn one_heap(&self, size: u64) -> Self {
        Self { rule: self.rule.clone(), sizes: vec![size] }
    }
}

impl<R: HeapGame> Rules for Heaps<R> {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let (number, cut) = match (R::FORM, typed.as_slice()) {
            (_, &[number, _]) | (CutForm::TakeAndLeft, &[number, _, _]) => {
                (number, cut_in(typed, R::FORM))
            }
            _ => return Err(self.wrong_form()),
        };
        let heap = check_pile(&self.sizes, PileKind::Heap, number, cut.take + cut.left)?;
        self.rule.check(self.sizes[heap], cut)?;
        Ok(HeapCut { heap, cut }.encode(R::FORM))
    }

    fn apply(&mut self, legal: MoveArgs) {
        let HeapCut { heap, cut } = HeapCut::decode(legal, R::FORM);
        let right = cut.right(self.sizes[heap]);
        self.sizes[heap] -= cut.take;
        if cut.left > 0 && right > 0 {
            self.sizes.splice(heap..=heap, [cut.left, right]);
        }
    }

    fn pile_count(&self) -> usize {
        self.sizes.len()
    }

    fn pile_of(&self, legal: MoveArgs) -> usize {
        legal.pile()
    }

    fn pile_alone(&self, heap: usize) -> Option<Self> {
        Some(self.one_heap(self.sizes[heap]))
    }

    fn moves_in(&self, heap: usize) -> u128 {
        self.rule.cut_count(self.sizes[heap])
    }

    fn nth_move(&self, heap: usize, index: u128) -> MoveArgs {
        HeapCut { heap, cut: self.rule.nth_cut(self.sizes[heap], index) }.encode(R::FORM)
    }

    fn size(&self) -> u128 {
        total(&self.sizes)
    }

    fn estimated_positions(&self) -> u64 {
        if Self::CUTS_ANYWHERE {
            positions_with_splits(&self.sizes)
        } else {
            positions_below(&self.sizes)
        }
    }
}

impl<R: HeapGame> fmt::Display for Heaps<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, R::NAME, &self.sizes)?;
        self.rule.written_options().map_or(Ok(()), |options| write!(f, " {options}"))
    }
}
