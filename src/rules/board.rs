//! How a game meets the screen: its shape, and what the cursor, a click and an edit mean in it.

use super::cell::Cell;
use super::motion::Motion;
use super::move_args::MoveArgs;
use super::moves::Rules;
use super::shape::{Cut, Labels, Shape};

/// A spot on a board that can be clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Cell(Cell),
    /// `halves` counts half pieces from the left end of the pile. It is odd on a piece and even in
    /// the gap between two.
    InPile {
        pile: usize,
        halves: u64,
    },
    /// A line in the list of a pile's moves.
    Listed(MoveArgs),
}

impl Place {
    /// Reads a click as "take this piece and all to its right", and returns the index of the pile
    /// with the number of those pieces. Returns `None` if the click is not on a piece of a pile.
    pub fn take_from(self, sizes: &[u64]) -> Option<(usize, u64)> {
        let Self::InPile { pile, halves } = self else { return None };
        Some((pile, sizes.get(pile)?.checked_sub(halves / 2).filter(|&take| take > 0)?))
    }
}

/// A change that the editor makes to a number line or a chessboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    ToggleBlocked(Cell),
    StartAt(Cell),
    /// Adds a cell to a number line, or a column to a chessboard.
    Lengthen,
    Shorten,
    AddRow,
    RemoveRow,
    NextChessPiece,
    LongerStep,
    ShorterStep,
}

/// A game's board. The front ends draw and steer every game through this trait.
///
/// The defaults suit the usual ways to type a move. On piles that is the number of the pile, if
/// there can be several, and then how many pieces to take. On cells it is the cell to move to.
pub trait Board: Rules {
    fn shape(&self) -> Shape<'_>;

    /// The move that a click asks for. It may be illegal, so that the rules can say what is wrong.
    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        let Some(piles) = self.shape().piles() else {
            let Place::Cell(cell) = place else { return None };
            return Some(MoveArgs::new(&cell.numbers()));
        };
        let (pile, take) = place.take_from(piles.sizes)?;
        Some(match piles.labels {
            Labels::Single => MoveArgs::new(&[take]),
            _ => MoveArgs::in_pile(pile, take),
        })
    }

    /// Which pieces of its pile a move takes. Returns `None` on a board without piles.
    fn cut_of(&self, legal: MoveArgs) -> Option<Cut> {
        let size = self.shape().piles()?.sizes[self.pile_of(legal)];
        Some(Cut::off_the_end(size, *legal.as_slice().last()?))
    }

    /// The same cut made from the other end of its pile, if that is a different move. The rules
    /// count the two as one, but the board marks both.
    fn mirror_of(&self, _legal: MoveArgs) -> Option<MoveArgs> {
        None
    }

    /// The cell that a move aims at, whether or not it is legal. Returns `None` on piles.
    fn cell_of(&self, typed: MoveArgs) -> Option<Cell> {
        match (self.shape().piles(), typed.as_slice()) {
            (None, &[cell]) => Some(Cell::single(cell)),
            (None, &[row, column]) => Some(Cell::pair(row, column)),
            _ => None,
        }
    }

    /// The move that the Left or Right key chooses after the move `from`.
    fn sideways(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
        // Pieces are taken from the right end of a pile, so further left is a larger move.
        let motion = if self.shape().piles().is_some() { motion.reversed() } else { motion };
        step_through_pile(self, from, motion)
    }

    /// Where a key takes the cursor on a grid. There the cursor goes cell by cell, so both `from`
    /// and the result may be illegal moves.
    fn move_cursor(&self, from: MoveArgs, _motion: Motion) -> MoveArgs {
        from
    }

    /// A start of the same game with other piles. Returns `None` if it cannot have those.
    fn with_sizes(&self, _sizes: Vec<u64>) -> Option<Self> {
        None
    }

    /// The position that a cell of this game's chart stands for, or `None` for a blocked cell.
    fn at_cell(&self, cell: Cell) -> Option<Self> {
        self.with_sizes(cell.numbers())
    }

    /// The position after a change in the editor, or `None` if that would not be a legal one.
    fn edited(&self, _edit: Edit) -> Option<Self> {
        None
    }
}

/// Steps to another move of the same pile: left to a smaller one and right to a larger one. It
/// stops at the ends, so that one key too many cannot turn a take of one into the whole heap.
pub fn step_through_pile<G: Rules>(game: &G, from: MoveArgs, motion: Motion) -> MoveArgs {
    let pile = game.pile_of(from);
    let (count, index) = (game.moves_in(pile), game.moves_before(pile, from));
    let index = match motion {
        Motion::FarLeft => index.saturating_sub(count.div_ceil(Motion::FAR_STEPS.into())),
        Motion::FarRight => (index + count.div_ceil(Motion::FAR_STEPS.into())).min(count - 1),
        Motion::Left => index.saturating_sub(1),
        _ => (index + 1).min(count - 1),
    };
    game.nth_move(pile, index)
}
