//! The heaps, and moves on them.

use std::fmt;

use super::game::{CutForm, HeapGame};
use super::sizes::{heap_to_cut, positions_below, total, write_sizes};
use crate::i18n::{Message, msg};
use crate::rules::{Cut, IllegalMove, MoveArgs, Rules};

/// One heap or more, under the rule `R`. An emptied heap stays, and a split one becomes two.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Heaps<R> {
    pub(super) rule: R,
    pub(super) sizes: Vec<u64>,
}

/// A cut that the rule allows in its heap.
#[derive(Debug, Clone, Copy)]
pub struct HeapCut {
    pub(super) heap: usize,
    pub(super) cut: Cut,
}

impl<R: HeapGame> Heaps<R> {
    /// Whether a move says where in the heap it is made.
    pub(super) const CUTS_ANYWHERE: bool = !matches!(R::FORM, CutForm::Take);

    /// The heaps that have a move.
    pub(super) fn live_heaps(&self) -> impl Iterator<Item = usize> {
        (0..self.piles()).filter(|&heap| self.moves_in(heap) > 0)
    }

    pub(super) fn largest_heap(&self) -> u64 {
        self.sizes.iter().copied().max().unwrap_or(0)
    }

    pub(super) fn one_heap(&self, size: u64) -> Self {
        Self { rule: self.rule.clone(), sizes: vec![size] }
    }
}

impl<R: HeapGame> Rules for Heaps<R> {
    type Move = HeapCut;

    fn move_form(&self) -> Message {
        match R::FORM {
            CutForm::Take => msg!("heaps-form-take"),
            CutForm::TakeAndLeft => msg!("heaps-form-take-and-left"),
            CutForm::Left => msg!("heaps-form-left"),
        }
    }

    fn read_move(&self, typed: MoveArgs) -> Result<HeapCut, IllegalMove> {
        let (number, cut) = match (R::FORM, typed.as_slice()) {
            (CutForm::Left, &[number, left]) => (number, Cut { take: 0, left }),
            (_, &[number, take]) => (number, Cut { take, left: 0 }),
            (CutForm::TakeAndLeft, &[number, take, left]) => (number, Cut { take, left }),
            _ => return Err(self.wrong_form()),
        };
        let heap = heap_to_cut(&self.sizes, number, cut.take + cut.left)?;
        self.rule.check(self.sizes[heap], cut)?;
        Ok(HeapCut { heap, cut })
    }

    fn write_move(&self, HeapCut { heap, cut }: HeapCut) -> MoveArgs {
        let number = heap as u64 + 1;
        match R::FORM {
            CutForm::Take => MoveArgs::new(&[number, cut.take]),
            CutForm::TakeAndLeft => MoveArgs::new(&[number, cut.take, cut.left]),
            CutForm::Left => MoveArgs::new(&[number, cut.left]),
        }
    }

    fn apply(&mut self, HeapCut { heap, cut }: HeapCut) {
        let right = cut.right(self.sizes[heap]);
        self.sizes[heap] -= cut.take;
        if cut.left > 0 && right > 0 {
            self.sizes.splice(heap..=heap, [cut.left, right]);
        }
    }

    fn piles(&self) -> usize {
        self.sizes.len()
    }

    fn pile_of(&self, legal: HeapCut) -> usize {
        legal.heap
    }

    fn pile_alone(&self, heap: usize) -> Option<Self> {
        Some(self.one_heap(self.sizes[heap]))
    }

    fn moves_in(&self, heap: usize) -> u128 {
        self.rule.cut_count(self.sizes[heap])
    }

    fn nth_move(&self, heap: usize, index: u128) -> HeapCut {
        HeapCut { heap, cut: self.rule.nth_cut(self.sizes[heap], index) }
    }

    fn size(&self) -> u128 {
        total(&self.sizes)
    }

    fn estimated_positions(&self) -> u64 {
        if !Self::CUTS_ANYWHERE {
            return positions_below(&self.sizes);
        }
        // Partitions of the stones, which at the sizes that can be searched double every third
        // stone.
        2u64.saturating_pow((self.size() / 3).min(64) as u32 + 4)
    }
}

impl<R: HeapGame> fmt::Display for Heaps<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, R::NAME, &self.sizes)?;
        self.rule.written_options().map_or(Ok(()), |options| write!(f, " {options}"))
    }
}
