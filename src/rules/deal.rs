//! Random starts, for games and for drills.

use rand::RngExt;

use super::board::Board;
use super::chance::Dice;

/// How large and hard a deal is, from 1 to 9.
pub type Level = u64;

pub trait Deal: Board {
    /// A random start, won or lost. Seeded games rest on it, so it must never draw differently.
    fn deal(level: Level, dice: &mut Dice) -> Self;

    /// A deal as a drill should ask it.
    fn for_drill(self, _dice: &mut Dice) -> Self {
        self
    }

    /// A deal made small enough to see all of its chart at once, and mark the losing cells.
    fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        one_pile_to_mark(self, level, dice)
    }
}

/// The same game on one pile, or as it is if it has no piles.
pub fn one_pile_to_mark<G: Board>(game: G, level: Level, dice: &mut Dice) -> G {
    game.with_sizes(vec![6 + 2 * level + dice.random_range(0..=2)]).unwrap_or(game)
}

/// For games in which one pile would have no losing size but 0.
pub fn two_piles_to_mark<G: Board>(game: G, level: Level, dice: &mut Dice) -> G {
    let sizes = [3 + level, 3 + level / 2].map(|least| least + dice.random_range(0..=1));
    game.with_sizes(sizes.into()).unwrap_or(game)
}
