//! Counts what a search visits, so that its cost is known before it starts.

use std::ops::Add;

use super::search::{STEPS_PER_LOOKUP, STEPS_PER_STATE, STEPS_TO_COPY, STEPS_TO_STORE};

/// A set of positions, as the totals that the cost of searching them depends on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub positions: f64,
    /// The piles with a move, in all the positions together.
    pub piles: f64,
    /// The same for the moves. Those of equal piles count once, since they are tried once.
    pub moves: f64,
}

impl Tally {
    /// The position in which nothing is left.
    pub const ONE: Self = Self { positions: 1.0, piles: 0.0, moves: 0.0 };

    /// Each of these positions beside each of the others. No pile may occur in both sets.
    pub fn beside(self, other: Self) -> Self {
        let total = |own: f64, others: f64| own * other.positions + others * self.positions;
        let (piles, moves) = (total(self.piles, other.piles), total(self.moves, other.moves));
        Self { positions: self.positions * other.positions, piles, moves }
    }

    /// The same positions, each with one more pile that has `moves` new moves.
    pub fn with_pile(self, moves: f64) -> Self {
        self.beside(Self { positions: 1.0, piles: 1.0, moves })
    }

    /// The least that a search which visits these positions is charged. Each is looked up once more
    /// after its visit, and the start is free.
    pub fn steps(self) -> f64 {
        let lookup = (STEPS_PER_LOOKUP + STEPS_TO_COPY) as f64;
        let states = (self.positions - 1.0) * (STEPS_PER_STATE as f64 + lookup);
        states + self.piles * STEPS_TO_STORE as f64 + self.moves * lookup
    }
}

/// The union of two sets that share no position.
impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (piles, moves) = (self.piles + other.piles, self.moves + other.moves);
        Self { positions: self.positions + other.positions, piles, moves }
    }
}
