//! Which moves a game has, and what they do.

use std::fmt::Display;
use std::hash::Hash;

use super::errors::IllegalMove;
use super::move_args::MoveArgs;

/// A position of one game, with its moves. It displays as its notation.
///
/// The rules know nothing of winning, so a brute-force search over them can check any solver.
///
/// A heap may offer 10^18 moves, so moves are counted and indexed and never listed. They are
/// grouped into *piles*. A pile is usually a heap or a stair, but it can be any set of moves that
/// the cursor steps through: the number line has one, and Wythoff's game has a third for taking
/// from both heaps.
pub trait Rules: Clone + Eq + Hash + Display + 'static {
    /// Checks a move that a player typed, and returns it in its standard form. Every argument
    /// called `legal` must come from here, from [`Self::nth_move`] or from the solver.
    fn check_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove>;

    fn apply(&mut self, legal: MoveArgs);

    /// How many moves the pile offers. A move and its mirror image count as one.
    fn moves_in(&self, pile: usize) -> u128;

    /// One of the pile's moves, with the smallest first. `index` is below [`Self::moves_in`].
    fn nth_move(&self, pile: usize, index: u128) -> MoveArgs;

    /// How much is left to play with, such as the number of stones or of cells to go.
    fn size(&self) -> u128;

    /// Roughly how many positions can follow from this one. If there are few, the solver searches
    /// them all to learn how long the game lasts.
    fn estimated_positions(&self) -> u64;

    fn pile_count(&self) -> usize {
        1
    }

    /// The index of the pile that a move is made in.
    fn pile_of(&self, _legal: MoveArgs) -> usize {
        0
    }

    /// The pile as a game of its own. Returns `None` if a move in one pile can affect another.
    fn pile_alone(&self, _pile: usize) -> Option<Self> {
        None
    }

    /// The position after a move.
    fn after(&self, legal: MoveArgs) -> Self {
        let mut next = self.clone();
        next.apply(legal);
        next
    }

    /// Every move, pile by pile. Do not collect this unless the position is known to be small.
    fn moves(&self) -> impl Iterator<Item = MoveArgs> {
        (0..self.pile_count()).flat_map(move |pile| {
            (0..self.moves_in(pile)).map(move |index| self.nth_move(pile, index))
        })
    }

    fn total_moves(&self) -> u128 {
        (0..self.pile_count()).map(|pile| self.moves_in(pile)).sum()
    }

    fn has_move(&self) -> bool {
        (0..self.pile_count()).any(|pile| self.moves_in(pile) > 0)
    }

    /// How many of the pile's moves come before `args`. For a legal move this is its index. The
    /// default is a binary search, which needs [`Self::nth_move`] to be in numeric order.
    fn moves_before(&self, pile: usize, args: MoveArgs) -> u128 {
        let (mut low, mut high) = (0, self.moves_in(pile));
        while low < high {
            let middle = low + (high - low) / 2;
            if self.nth_move(pile, middle) < args {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }
}
