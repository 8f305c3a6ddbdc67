//! How a game meets the screen: its shape, and what the cursor, a click and an edit mean in it.
//! None of it looks at who wins.

use super::cell::Cell;
use super::game::Rules;
use super::motion::Motion;
use super::move_args::MoveArgs;
use super::shape::{Cut, Shape};

/// Somewhere on a board that can be clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Cell(Cell),
    /// `halves` counts half pieces from the left: it is odd on a piece and even between two.
    InPile {
        pile: usize,
        halves: u64,
    },
}

impl Place {
    /// The pile, and how many pieces lie from here to its right end, if any do.
    pub fn take_from(self, sizes: &[u64]) -> Option<(usize, u64)> {
        let Self::InPile { pile, halves } = self else { return None };
        Some((pile, sizes.get(pile)?.checked_sub(halves / 2).filter(|&take| take > 0)?))
    }
}

/// A change that the editor makes to a track or a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    ToggleBlocked(Cell),
    StartAt(Cell),
    /// By a cell, or by a column.
    Lengthen,
    Shorten,
    AddRow,
    RemoveRow,
    NextChessPiece,
    LongerStep,
    ShorterStep,
}

/// A game's board. The methods with a default matter only to some shapes.
pub trait Board: Rules {
    fn shape(&self) -> Shape<'_>;

    /// The move that a click asks for, legal or not, so that the rules can say what is wrong.
    fn move_at(&self, place: Place) -> Option<MoveArgs>;

    /// On piles: which pieces the move takes.
    fn cut_of(&self, _legal: Self::Move) -> Option<Cut> {
        None
    }

    /// On piles that are cut anywhere: the same cut from the other end. Moves are counted and
    /// listed without these.
    fn mirror_of(&self, _legal: Self::Move) -> Option<Self::Move> {
        None
    }

    /// On a track or a grid: the cell that a move aims at, legal or not.
    fn cell_of(&self, _typed: MoveArgs) -> Option<Cell> {
        None
    }

    /// Where a sideways motion takes the chosen move.
    fn sideways(&self, from: Self::Move, motion: Motion) -> Self::Move {
        // Pieces go from the right end, so a cut further left takes more.
        step_through_pile(self, from, motion.reversed())
    }

    /// On a grid: where any motion takes the cursor, which may pass over illegal moves.
    fn roam(&self, from: MoveArgs, _motion: Motion) -> MoveArgs {
        from
    }

    /// The same game from its start with other piles, if it can have those.
    fn with_sizes(&self, _sizes: Vec<u64>) -> Option<Self> {
        None
    }

    /// The state that a cell of this one's chart stands for, unless the cell is blocked.
    fn at_cell(&self, cell: Cell) -> Option<Self> {
        self.with_sizes(cell.numbers())
    }

    /// The game after a change in the editor, if it is still a legal one.
    fn edited(&self, _edit: Edit) -> Option<Self> {
        None
    }
}

/// A move's neighbour in its pile, in numeric order from left to right. Single steps wrap round.
pub fn step_through_pile<G: Rules>(game: &G, from: G::Move, motion: Motion) -> G::Move {
    let pile = game.pile_of(from);
    let (count, index) = (game.moves_in(pile), game.moves_before(pile, game.write_move(from)));
    let index = match motion {
        Motion::FarLeft => index.saturating_sub(count.div_ceil(Motion::FAR_STEPS.into())),
        Motion::FarRight => (index + count.div_ceil(Motion::FAR_STEPS.into())).min(count - 1),
        Motion::Left => (index + count - 1) % count,
        _ => (index + 1) % count,
    };
    game.nth_move(pile, index)
}
