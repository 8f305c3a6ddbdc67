//! The winning moves that a board marks.

use crate::position::{Move, PileId, Position, Wins};

/// A position's winning moves, sorted so that a pile finds its own without a look at the rest.
pub struct Stars {
    in_order: Vec<Move>,
    by_pile: Vec<(PileId, Move)>,
}

impl Stars {
    pub fn new(position: &Position, wins: Wins) -> Self {
        let mut by_pile: Vec<_> =
            wins.listed.iter().map(|&win| (position.pile_of(win), win)).collect();
        by_pile.sort_unstable();
        Self { in_order: wins.listed, by_pile }
    }

    /// In numeric order.
    pub fn in_order(&self) -> &[Move] {
        &self.in_order
    }

    pub(super) fn in_pile(&self, pile: PileId) -> impl Iterator<Item = Move> {
        let from = self.by_pile.partition_point(|&(each, _)| each < pile);
        self.by_pile[from..].iter().map_while(move |&(each, win)| (each == pile).then_some(win))
    }
}
