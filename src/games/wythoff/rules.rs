//! The two heaps, and what may be taken from them.

use std::fmt;

use crate::games::heaps::{positions_below, total, write_sizes};
use crate::i18n::{Message, msg};
use crate::rules::{IllegalMove, Listing, MoveArgs, Rules, require_legal};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Wythoff {
    pub(super) heaps: [u64; 2],
}

/// Where stones are taken from. These are the game's three piles of moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    First,
    Second,
    Both,
}

impl Source {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Both];
}

/// At least one stone, from heaps that have that many.
#[derive(Debug, Clone, Copy)]
pub struct Take {
    pub(super) from: Source,
    pub(super) stones: u64,
}

impl Take {
    /// What it takes from each heap.
    pub(super) fn amounts(self) -> [u64; 2] {
        match self.from {
            Source::First => [self.stones, 0],
            Source::Second => [0, self.stones],
            Source::Both => [self.stones; 2],
        }
    }
}

impl Wythoff {
    /// The most that can be taken from each source.
    pub(super) fn available(&self) -> [u64; 3] {
        let [first, second] = self.heaps;
        [first, second, first.min(second)]
    }
}

impl Rules for Wythoff {
    type Move = Take;

    fn move_form(&self) -> Message {
        msg!("wythoff-form")
    }

    fn read_move(&self, typed: MoveArgs) -> Result<Take, IllegalMove> {
        let &[a, b] = typed.as_slice() else { return Err(self.wrong_form()) };
        let [first, second] = self.heaps;
        require_legal!(a > 0 || b > 0, msg!("wythoff-take-none"));
        require_legal!(a <= first, msg!("wythoff-first-too-small", size = first));
        require_legal!(b <= second, msg!("wythoff-second-too-small", size = second));
        require_legal!(a == 0 || b == 0 || a == b, msg!("wythoff-unequal"));
        let from = match (a, b) {
            (_, 0) => Source::First,
            (0, _) => Source::Second,
            _ => Source::Both,
        };
        Ok(Take { from, stones: a.max(b) })
    }

    fn write_move(&self, take: Take) -> MoveArgs {
        MoveArgs::new(&take.amounts())
    }

    fn apply(&mut self, take: Take) {
        self.heaps.iter_mut().zip(take.amounts()).for_each(|(heap, amount)| *heap -= amount);
    }

    fn piles(&self) -> usize {
        Source::ALL.len()
    }

    fn pile_of(&self, take: Take) -> usize {
        take.from as usize
    }

    fn moves_in(&self, pile: usize) -> u128 {
        self.available()[pile].into()
    }

    fn nth_move(&self, pile: usize, index: u128) -> Take {
        Take { from: Source::ALL[pile], stones: index as u64 + 1 }
    }

    fn size(&self) -> u128 {
        total(&self.heaps)
    }

    fn estimated_positions(&self) -> u64 {
        positions_below(&self.heaps)
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, Self::NAME, &self.heaps)
    }
}
