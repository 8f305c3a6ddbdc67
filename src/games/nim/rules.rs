//! The heaps, and what may be taken from them.

use std::fmt;

use crate::games::heaps::{heap_to_cut, positions_below, total, write_sizes};
use crate::i18n::{Message, msg};
use crate::rules::{IllegalMove, Listing, MoveArgs, Rules, require_legal};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Nim {
    /// Never empty. An emptied heap stays, so that the others keep their numbers.
    heaps: Vec<u64>,
}

/// At least one stone, from a heap that has that many.
#[derive(Debug, Clone, Copy)]
pub struct Take {
    pub(super) heap: usize,
    pub(super) stones: u64,
}

impl Take {
    /// Counted from 0.
    pub fn heap(self) -> usize {
        self.heap
    }

    pub fn stones(self) -> u64 {
        self.stones
    }
}

impl Nim {
    /// Takes one heap or more.
    pub fn new(heaps: Vec<u64>) -> Self {
        debug_assert!(!heaps.is_empty());
        Self { heaps }
    }

    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The sizes of the heaps that are not empty.
    pub fn standing(&self) -> impl Iterator<Item = u64> {
        self.heaps.iter().copied().filter(|&size| size > 0)
    }
}

impl Rules for Nim {
    type Move = Take;

    fn move_form(&self) -> Message {
        msg!("heaps-form-take")
    }

    fn read_move(&self, typed: MoveArgs) -> Result<Take, IllegalMove> {
        let &[number, stones] = typed.as_slice() else { return Err(self.wrong_form()) };
        let heap = heap_to_cut(&self.heaps, number, stones)?;
        require_legal!(stones > 0, msg!("nim-take-none"));
        Ok(Take { heap, stones })
    }

    fn write_move(&self, take: Take) -> MoveArgs {
        MoveArgs::new(&[take.heap as u64 + 1, take.stones])
    }

    fn apply(&mut self, take: Take) {
        self.heaps[take.heap] -= take.stones;
    }

    fn piles(&self) -> usize {
        self.heaps.len()
    }

    fn pile_of(&self, take: Take) -> usize {
        take.heap
    }

    fn pile_alone(&self, heap: usize) -> Option<Self> {
        Some(Self::new(vec![self.heaps[heap]]))
    }

    fn moves_in(&self, heap: usize) -> u128 {
        self.heaps[heap].into()
    }

    fn nth_move(&self, heap: usize, index: u128) -> Take {
        Take { heap, stones: index as u64 + 1 }
    }

    fn size(&self) -> u128 {
        total(&self.heaps)
    }

    fn estimated_positions(&self) -> u64 {
        positions_below(&self.heaps)
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, Self::NAME, &self.heaps)
    }
}
