//! Moves, as the numbers a player types.

use std::fmt;

/// A move within one game. Each game gives the numbers their meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action {
    numbers: [u64; Self::MOST],
    count: u8,
}

impl Action {
    pub const MOST: usize = 3;

    /// Takes at most [`Self::MOST`] numbers.
    pub fn new(typed: &[u64]) -> Self {
        let mut numbers = [0; Self::MOST];
        numbers[..typed.len()].copy_from_slice(typed);
        Self { numbers, count: typed.len() as u8 }
    }

    pub fn numbers(&self) -> &[u64] {
        &self.numbers[..self.count.into()]
    }

    /// The number typed at `place`, or 0 if the move is shorter.
    pub fn number(&self, place: usize) -> u64 {
        self.numbers[place]
    }
}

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
    /// Counted from 1, and only given in a sum.
    pub(super) part: Option<u64>,
    pub(crate) action: Action,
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
        f.write_str(&crate::text::join(self.action.numbers(), " "))
    }
}

/// A well-formed move that the rules do not allow. Its message says why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(pub(super) String);

/// Refuses the move with a message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::rules::IllegalMove(format!($($message)+)));
        }
    };
}
pub(super) use require;

/// The index of the heap, stair or part that a player calls `number`.
pub(super) fn index_of(number: u64, count: usize, noun: &str) -> Result<usize, IllegalMove> {
    require!(
        (1..=count as u64).contains(&number),
        "there is no {noun} {number}: {}",
        if count == 1 {
            format!("the only one is {noun} 1")
        } else {
            format!("they go from 1 to {count}")
        }
    );
    Ok(number as usize - 1)
}
