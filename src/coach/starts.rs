//! A family of starts, given as data, and a random one of them that can be won.

use serde::Deserialize;

use super::pattern::fill;
use super::theme::Theme;
use crate::play::First;
use crate::position::{Position, Solver, Strategy};
use crate::rules::{Rng, pick};
use crate::theory::Budget;

/// The daily puzzle rests on this, so the same dice must always give the same start.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Starts {
    patterns: Vec<String>,
    #[serde(default)]
    pub first: First,
    /// An idea without which the first move cannot be found.
    theme: Option<Theme>,
    /// The least and the most moves that a perfect game has. Only for Nim and the number line,
    /// where that is always known.
    moves_left: Option<[u128; 2]>,
}

impl Starts {
    /// A test deals from every family, so this ends.
    pub fn deal(&self, rng: &mut Rng) -> (Position, Strategy) {
        loop {
            if let Some(dealt) = self.draw(rng).filter(|(start, solved)| self.fits(start, solved)) {
                return dealt;
            }
        }
    }

    /// `None` if the blanks make no position, as when a cell past the end is blocked.
    fn draw(&self, rng: &mut Rng) -> Option<(Position, Strategy)> {
        let start: Position = fill(pick(&self.patterns, rng)?, rng).parse().ok()?;
        let strategy = Solver::default().solve(&start, &mut Budget::standard()).ok()?;
        Some((start, strategy))
    }

    fn fits(&self, start: &Position, strategy: &Strategy) -> bool {
        let lasts = |[least, most]: [u128; 2]| {
            strategy.moves_left(start).is_some_and(|left| (least..=most).contains(&left))
        };
        strategy.is_won(start) == (self.first == First::You)
            && self.moves_left.is_none_or(lasts)
            && self.theme.is_none_or(|theme| theme.is_shown_by(start, strategy))
            && !start.moves().any(|each| start.after(each).is_over())
    }
}
