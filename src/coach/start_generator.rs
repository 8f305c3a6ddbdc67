//! Generates the starting positions of ladder levels and daily puzzles.

use serde::Deserialize;

use super::pattern::fill;
use super::theme::Theme;
use crate::play::First;
use crate::position::Position;
use crate::rules::{Rng, pick};
use crate::solver::{Solver, Strategy};
use crate::theory::Budget;

/// Patterns for starting positions, and the conditions that a start must meet.
///
/// Every release must give a date the same daily puzzle, so the way this uses the random number
/// generator and the starts that it accepts must never change.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartGenerator {
    patterns: Vec<String>,
    #[serde(default)]
    pub first: First,
    /// An idea that must be needed to find the first move.
    theme: Option<Theme>,
    /// The least and the most moves that a perfect game may last. Use it only for Nim and the
    /// number line, where the length is always known.
    moves_left: Option<[u128; 2]>,
}

impl StartGenerator {
    /// Draws until a start meets the conditions. This would loop forever if none could, so the
    /// tests deal from every generator in the assets.
    pub fn deal(&self, rng: &mut Rng) -> (Position, Strategy) {
        loop {
            if let Some(dealt) = self.draw(rng).filter(|(start, solved)| self.fits(start, solved)) {
                return dealt;
            }
        }
    }

    /// Fills in a random pattern and solves it. Returns `None` if it cannot be solved or is not a
    /// valid position, as when a cell past the end of the line is blocked.
    fn draw(&self, rng: &mut Rng) -> Option<(Position, Strategy)> {
        let start: Position = fill(pick(&self.patterns, rng)?, rng).parse().ok()?;
        let strategy = Solver::default().solve(&start, &mut Budget::standard()).ok()?;
        Some((start, strategy.for_a_seed()))
    }

    /// Whether the player can win from `start`, it meets the optional conditions, and no first move
    /// ends the game.
    fn fits(&self, start: &Position, strategy: &Strategy) -> bool {
        let lasts = |[least, most]: [u128; 2]| {
            strategy.moves_left(start).is_some_and(|left| (least..=most).contains(&left))
        };
        strategy.is_won(start) == (self.first == First::You)
            && self.moves_left.is_none_or(lasts)
            && self.theme.is_none_or(|theme| theme.is_needed_for(start, strategy))
            && !start.moves().any(|each| start.after(each).is_over())
    }
}
