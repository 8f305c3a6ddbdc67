//! The rules of a game: which moves there are, and what they do.

use std::fmt::Display;
use std::hash::Hash;

use super::errors::{IllegalMove, require_legal};
use super::move_args::MoveArgs;
use crate::i18n::{Message, msg};

/// The state of one game, which displays as its notation.
///
/// The rules know nothing of winning, so one brute-force search over them can check every theory.
/// Moves are counted and indexed, never listed, because a heap may offer 10^18 of them. They fall
/// into *piles*, such as heaps, stairs or directions, which the cursor steps through.
pub trait Rules: Clone + Eq + Hash + Display + 'static {
    /// A legal move. It comes from [`Self::read_move`], [`Self::nth_move`] or the game's theory,
    /// and is good only in the state that it was made for.
    type Move: Copy;

    /// The names of a move's numbers, such as `HEAP TAKE`.
    fn move_form(&self) -> Message;

    /// The move that the numbers stand for, or why there is none.
    fn read_move(&self, typed: MoveArgs) -> Result<Self::Move, IllegalMove>;

    fn write_move(&self, legal: Self::Move) -> MoveArgs;

    fn apply(&mut self, legal: Self::Move);

    fn piles(&self) -> usize {
        1
    }

    fn pile_of(&self, _legal: Self::Move) -> usize {
        0
    }

    /// The pile as a game of its own, if a move in one pile never affects another.
    fn pile_alone(&self, _pile: usize) -> Option<Self> {
        None
    }

    /// How many moves the pile offers, counting a move and its mirror image once.
    fn moves_in(&self, pile: usize) -> u128;

    /// The pile's moves in numeric order, for `index` below [`Self::moves_in`].
    fn nth_move(&self, pile: usize, index: u128) -> Self::Move;

    /// How much is left to play with: stones, cells to go, or single steps of coins.
    fn size(&self) -> u128;

    /// Roughly how many positions can arise from this one. A game with few is searched for its
    /// length.
    fn estimated_positions(&self) -> u64;

    /// The error for too many or too few numbers.
    fn wrong_form(&self) -> IllegalMove {
        IllegalMove::new(msg!("rules-wrong-form", form = self.move_form()))
    }

    fn after(&self, legal: Self::Move) -> Self {
        let mut next = self.clone();
        next.apply(legal);
        next
    }

    /// Every move, lazily: there may be more than could ever be visited.
    fn moves(&self) -> impl Iterator<Item = Self::Move> {
        (0..self.piles()).flat_map(move |pile| {
            (0..self.moves_in(pile)).map(move |index| self.nth_move(pile, index))
        })
    }

    fn total_moves(&self) -> u128 {
        (0..self.piles()).map(|pile| self.moves_in(pile)).sum()
    }

    fn has_move(&self) -> bool {
        (0..self.piles()).any(|pile| self.moves_in(pile) > 0)
    }

    /// How many of the pile's moves come before these numbers.
    fn moves_before(&self, pile: usize, numbers: MoveArgs) -> u128 {
        let (mut low, mut high) = (0, self.moves_in(pile));
        while low < high {
            let middle = low + (high - low) / 2;
            if self.write_move(self.nth_move(pile, middle)) < numbers {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }
}

/// The index of the heap, stair or part that a player calls `number`. `pile` is the key of its
/// name in the catalogue.
pub fn index_of(number: u64, count: usize, pile: impl Into<Message>) -> Result<usize, IllegalMove> {
    require_legal!(
        (1..=count as u64).contains(&number),
        msg!("rules-no-such-pile", pile, number, count)
    );
    Ok(number as usize - 1)
}
