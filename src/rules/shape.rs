//! The four shapes of board. The front ends draw a game from its shape, without knowing which
//! game it is.

use super::cell::Cell;
use super::chessboard::Chessboard;
use super::range_set::RangeSet;
use super::rule_piles::RulePiles;
use crate::i18n::Message;

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Piles(Piles<'a>),
    NumberLine(NumberLineShape<'a>),
    Grid(Grid<'a>),
    /// Piles of numbers, whose moves are chosen from a list.
    Rule(&'a RulePiles),
}

impl<'a> Shape<'a> {
    /// The piles, if the board is piles or a grid whose coordinates are two piles.
    pub fn piles(self) -> Option<Piles<'a>> {
        match self {
            Self::Piles(piles) | Self::Grid(Grid::Piles(piles)) => Some(piles),
            Self::NumberLine(_) | Self::Grid(Grid::Chessboard(_)) | Self::Rule(_) => None,
        }
    }

    pub fn chessboard(self) -> Option<Chessboard<'a>> {
        if let Self::Grid(Grid::Chessboard(chessboard)) = self { Some(chessboard) } else { None }
    }

    pub fn is_blocked(self, cell: Cell) -> bool {
        self.number_line().is_some_and(|number_line| number_line.blocked.contains(cell.first))
            || self.chessboard().is_some_and(|chessboard| chessboard.is_blocked(cell))
    }

    pub fn has_blocked(self) -> bool {
        let blocked = self
            .number_line()
            .map(|number_line| number_line.blocked)
            .or(self.chessboard().map(|chessboard| chessboard.blocked));
        blocked.is_some_and(|blocked| !blocked.is_empty())
    }

    pub fn number_line(self) -> Option<NumberLineShape<'a>> {
        if let Self::NumberLine(number_line) = self { Some(number_line) } else { None }
    }

    pub fn rule(self) -> Option<&'a RulePiles> {
        if let Self::Rule(piles) = self { Some(piles) } else { None }
    }

    pub fn pile_kind(self) -> PileKind {
        if self.rule().is_some() {
            return PileKind::Numbers;
        }
        self.piles().map(|piles| piles.kind).unwrap_or_default()
    }

    /// The number of pieces in each pile. This is empty for a number line, a chessboard or a rule.
    pub fn sizes(self) -> &'a [u64] {
        self.piles().map_or(&[], |piles| piles.sizes)
    }
}

/// A board of pieces in one or more piles.
#[derive(Clone, Copy)]
pub struct Piles<'a> {
    pub sizes: &'a [u64],
    pub kind: PileKind,
    pub labels: Labels,
    /// Whether a move can take from the middle of a pile and so split it, as in Kayles. If not,
    /// pieces are drawn as leaving from the right end.
    pub cut_anywhere: bool,
    /// How many pieces at the left of each pile no move can take now.
    pub out_of_reach: u64,
}

impl<'a> Piles<'a> {
    /// Numbered heaps of stones. For other piles, change its fields: `Piles { kind, ..heaps }`.
    pub fn heaps(sizes: &'a [u64]) -> Self {
        let (kind, labels) = (PileKind::Heap, Labels::Numbered);
        Self { sizes, kind, labels, cut_anywhere: false, out_of_reach: 0 }
    }
}

/// What a pile and its pieces are called, and how they are drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum PileKind {
    /// A heap of stones.
    #[default]
    Heap,
    /// A row of pins.
    Row,
    /// A stair with coins on it.
    Stair,
    /// A row of squares of chocolate. The first square of the first row is poisoned.
    Chocolate,
    /// The numbers that a rule works on.
    Numbers,
}

impl PileKind {
    /// Whether the first pile is the lowest, and so is drawn last.
    pub fn is_bottom_up(self) -> bool {
        self == Self::Stair
    }
}

/// The selector by which a message in the catalogue chooses its wording.
impl From<PileKind> for Message {
    fn from(kind: PileKind) -> Self {
        match kind {
            PileKind::Heap => "heap".into(),
            PileKind::Row => "row".into(),
            PileKind::Stair => "stair".into(),
            PileKind::Chocolate => "chocolate".into(),
            PileKind::Numbers => "numbers".into(),
        }
    }
}

/// How the piles are told apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    /// Any number of piles, and a move starts with the number of its own.
    Numbered,
    /// One pile, which needs no number.
    Single,
    /// Two piles, called first and second. The moves that take from both form a third pile.
    Pair,
}

/// Cells from 0 to `end`, and a marker that moves forwards along them.
#[derive(Clone, Copy)]
pub struct NumberLineShape<'a> {
    pub end: u64,
    pub at: u64,
    /// The longest move.
    pub step: u64,
    /// The furthest cell in reach, blocked or not.
    pub reach: u64,
    /// The furthest cell that the marker can ever get to.
    pub finish: u64,
    pub blocked: &'a RangeSet,
}

/// A token that moves across two dimensions.
#[derive(Clone, Copy)]
pub enum Grid<'a> {
    /// The token's coordinates are the sizes of two piles, the first across and the second up. As
    /// a part of a sum they are drawn as piles.
    Piles(Piles<'a>),
    Chessboard(Chessboard<'a>),
}

impl Grid<'_> {
    pub fn token(self) -> Cell {
        match self {
            Self::Piles(piles) => Cell::pair(piles.sizes[0], piles.sizes[1]),
            Self::Chessboard(chessboard) => chessboard.at,
        }
    }
}

/// What a move does to a pile: `left` pieces stay, the next `take` go, and the rest stay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cut {
    pub take: u64,
    pub left: u64,
}

impl Cut {
    pub fn off_the_end(size: u64, take: u64) -> Self {
        Self { take, left: size - take }
    }

    /// The middle of the gap that it makes, in half pieces from the left.
    pub fn middle(self) -> u64 {
        2 * self.left + self.take
    }

    pub fn right(self, size: u64) -> u64 {
        size - self.take - self.left
    }

    /// What is left of a pile that had `size` pieces: one size, or two if the cut splits it.
    pub fn sides(self, size: u64) -> (u64, Option<u64>) {
        let (left, right) = (self.left, self.right(size));
        if left > 0 && right > 0 { (left, Some(right)) } else { (left + right, None) }
    }
}
