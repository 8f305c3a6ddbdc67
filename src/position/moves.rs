//! A move in a whole position.

use std::fmt;

use crate::rules::MoveArgs;

/// A move, written as a player types it: `2 3` takes three stones from heap 2, and `1: 2 3` does
/// so in the first part of a sum. Moves sort in numeric order.
///
/// ```
/// let take: nimsum::Move = "2, 3".parse()?;
/// assert_eq!(take.to_string(), "2 3");
/// # Ok::<(), nimsum::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The number of the part, counted from 1. Only a move in a sum needs one.
    pub(super) part: Option<u64>,
    pub(crate) args: MoveArgs,
}

impl Move {
    /// The index of the part that a legal move is made in.
    pub(crate) fn part(&self) -> usize {
        self.part.map_or(0, |part| part as usize - 1)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(part) = self.part {
            write!(f, "{part}: ")?;
        }
        self.args.fmt(f)
    }
}

/// Names one pile of a position, by the indices from 0 of its part and of the pile in that part.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PileId {
    pub part: usize,
    pub pile: usize,
}

impl PileId {
    /// A pile of a position that is not a sum.
    pub fn in_single_game(pile: usize) -> Self {
        Self { part: 0, pile }
    }
}
