//! Random starts, for games and for drills.

use rand::RngExt;

use super::board::Board;
use super::random::Rng;

/// How large and hard a deal is, from 1 to 9.
pub type Difficulty = u64;

pub trait Deal: Board {
    /// A random start, won or lost. Seeded games rest on it, so it must never draw differently.
    fn deal(level: Difficulty, rng: &mut Rng) -> Self;

    /// A deal as a drill should ask it.
    fn for_drill(self, _rng: &mut Rng) -> Self {
        self
    }

    /// A deal made small enough to see all of its chart at once, and mark the losing cells.
    fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        one_pile_to_mark(self, level, rng)
    }
}

/// The same game on one pile, or as it is if it has no piles.
pub fn one_pile_to_mark<G: Board>(game: G, level: Difficulty, rng: &mut Rng) -> G {
    game.with_sizes(vec![6 + 2 * level + rng.random_range(0..=2)]).unwrap_or(game)
}

/// For games in which one pile would have no losing size but 0.
pub fn two_piles_to_mark<G: Board>(game: G, level: Difficulty, rng: &mut Rng) -> G {
    let sizes = [3 + level, 3 + level / 2].map(|least| least + rng.random_range(0..=1));
    game.with_sizes(sizes.into()).unwrap_or(game)
}
