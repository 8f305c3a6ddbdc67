//! Nim: take any number of stones from one heap. A move is `HEAP TAKE`.

mod solution;
mod tricky;

pub(super) use solution::one_heap_table;
pub use solution::{Bouton, Endgame};

use std::fmt;

use rand::RngExt;

use crate::i18n::{Message, msg};
use crate::rules::{
    Board, Definition, Difficulty, Ending, GameArgs, IllegalMove, MoveArgs, ParseError, PileKind,
    Piles, Rng, Rules, Shape, Term, check_pile, positions_below, require_legal, total,
    two_piles_to_mark, write_sizes,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Nim {
    /// There is always at least one. An emptied heap stays, so that the others keep their numbers.
    heaps: Vec<u64>,
}

impl Nim {
    /// `heaps` must not be empty.
    pub fn new(heaps: Vec<u64>) -> Self {
        debug_assert!(!heaps.is_empty());
        Self { heaps }
    }

    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }
}

impl Rules for Nim {
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        let &[number, stones] = typed.as_slice() else { return Err(self.wrong_form()) };
        check_pile(&self.heaps, PileKind::Heap, number, stones)?;
        require_legal!(stones > 0, msg!("nim-take-none"));
        Ok(typed)
    }

    fn apply(&mut self, take: MoveArgs) {
        self.heaps[take.pile()] -= take[1];
    }

    fn moves_in(&self, heap: usize) -> u128 {
        self.heaps[heap].into()
    }

    fn nth_move(&self, heap: usize, index: u128) -> MoveArgs {
        MoveArgs::in_pile(heap, index as u64 + 1)
    }

    fn size(&self) -> u128 {
        total(&self.heaps)
    }

    fn estimated_positions(&self) -> u64 {
        positions_below(&self.heaps)
    }

    fn pile_count(&self) -> usize {
        self.heaps.len()
    }

    fn pile_of(&self, take: MoveArgs) -> usize {
        take.pile()
    }

    fn pile_alone(&self, heap: usize) -> Option<Self> {
        Some(Self::new(vec![self.heaps[heap]]))
    }
}

impl Board for Nim {
    fn shape(&self) -> Shape<'_> {
        Shape::Piles(Piles::heaps(&self.heaps))
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        (!sizes.is_empty()).then(|| Self::new(sizes))
    }
}

impl Definition for Nim {
    const NAME: &'static str = "nim";

    fn read(args: GameArgs) -> Result<Self, ParseError> {
        args.heaps(None).map(Self::new)
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        let heaps = if level == 1 { 2 } else { 3 + (level - 2) / 3 };
        Self::new((0..heaps).map(|_| rng.random_range(1..=(2 * level + 1).clamp(5, 15))).collect())
    }

    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        two_piles_to_mark(self, level, rng)
    }

    fn move_phrase(&self, take: MoveArgs) -> Message {
        msg!("nim-move", heap = take[0], stones = take[1])
    }

    fn move_form(&self) -> Message {
        msg!("heaps-form-take")
    }

    fn terms(&self, _ending: Ending) -> &'static [Term] {
        &[Term::NimSum]
    }

    fn ending_phrase(&self, ending: Ending) -> Message {
        msg!("nim-ending", ending)
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_sizes(f, Self::NAME, &self.heaps)
    }
}
