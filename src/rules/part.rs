//! One game on its own, or as a part of a sum.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use super::{Action, Fibonacci, Heaps, IllegalMove, Kind, Line, Staircase, Wythoff};

/// What every game can say about itself. Moves are counted and indexed, never listed, because a
/// heap may offer 10^18 of them.
pub trait Rules: Display {
    fn kind(&self) -> Kind;

    /// The names of a move's numbers, such as `HEAP TAKE`.
    fn move_form(&self) -> &'static str;

    /// How many groups the moves fall into: heaps, stairs or directions.
    fn piles(&self) -> usize {
        1
    }

    /// The pile that a legal move belongs to.
    fn pile_of(&self, _action: Action) -> usize {
        0
    }

    /// How many moves the pile offers, counting a move and its mirror image once.
    fn move_count(&self, pile: usize) -> u128;

    /// The pile's moves in numeric order, for `index` below [`Self::move_count`].
    fn nth_move(&self, pile: usize, index: u128) -> Action;

    /// Makes the move, or changes nothing and says why not.
    fn play(&mut self, action: Action) -> Result<(), IllegalMove>;

    /// How much is left to play with: stones, cells to go, or single steps of coins.
    fn size(&self) -> u128;

    /// Roughly how many positions can arise from this one.
    fn spread(&self) -> u64;
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Part {
    Heaps(Heaps),
    Line(Line),
    Wythoff(Wythoff),
    Fibonacci(Fibonacci),
    Staircase(Staircase),
}

impl Part {
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        (0..self.piles()).flat_map(move |pile| {
            (0..self.move_count(pile)).map(move |index| self.nth_move(pile, index))
        })
    }

    pub fn has_move(&self) -> bool {
        (0..self.piles()).any(|pile| self.move_count(pile) > 0)
    }

    /// The stones in each heap or on each stair; a line has none.
    pub fn stones(&self) -> &[u64] {
        match self {
            Self::Heaps(heaps) => &heaps.sizes,
            Self::Line(_) => &[],
            Self::Wythoff(game) => &game.heaps,
            Self::Fibonacci(game) => std::slice::from_ref(&game.stones),
            Self::Staircase(game) => &game.coins,
        }
    }

    /// The same game from its start with other heaps, if it can have those.
    pub fn with_stones(&self, stones: Vec<u64>) -> Option<Self> {
        match (self, &stones[..]) {
            (_, []) => None,
            (Self::Heaps(heaps), _) => Some(Self::Heaps(heaps.with_sizes(stones))),
            (Self::Wythoff(_), &[a, b]) => Some(Self::Wythoff(Wythoff { heaps: [a, b] })),
            (Self::Fibonacci(_), &[stones]) => Some(Self::Fibonacci(Fibonacci::new(stones))),
            (Self::Staircase(_), _) => Staircase::new(stones).ok().map(Self::Staircase),
            _ => None,
        }
    }
}

impl Deref for Part {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Heaps(game) => game,
            Self::Line(game) => game,
            Self::Wythoff(game) => game,
            Self::Fibonacci(game) => game,
            Self::Staircase(game) => game,
        }
    }
}

impl DerefMut for Part {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Heaps(game) => game,
            Self::Line(game) => game,
            Self::Wythoff(game) => game,
            Self::Fibonacci(game) => game,
            Self::Staircase(game) => game,
        }
    }
}

/// The error for a move with too many or too few numbers.
pub(super) fn wrong_form(game: &dyn Rules) -> IllegalMove {
    IllegalMove(format!("a move here is typed as {}", game.move_form()))
}
