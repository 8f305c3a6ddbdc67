//! What else a strategy knows of a position: how long the game lasts, and the values behind it.

use std::any::Any;

use super::combine::as_one_game;
use super::foresight::is_a_small_sum;
use super::{Method, Strategy};
use crate::games::AnyGame;
use crate::position::{PileId, Position};
use crate::theory::{GrundySum, Outcome};

impl Method {
    /// The Grundy values of the parts, if this method finds its moves by them.
    pub fn grundy_sum(&self) -> Option<&GrundySum<AnyGame>> {
        match self {
            Self::Grundy(sum) => Some(sum),
            Self::Tame(sum) => Some(&sum.normal),
            Self::Formula(_) | Self::MisereRule(_) | Self::Search => None,
        }
    }
}

impl Strategy {
    pub fn outcome(&self, position: &Position) -> Outcome {
        Outcome::win_if(self.is_won(position))
    }

    /// How many moves both sides make in all, when the winner hurries and the loser stalls. Returns
    /// `None` if no formula says so and the position is too large to search.
    pub fn moves_left(&self, position: &Position) -> Option<u128> {
        let parts = position.parts();
        let known = match &self.method {
            Method::Formula(formula) => formula.moves_left(&parts[0]),
            _ if self.is_searched => self.search.moves_left(parts),
            _ if !self.is_for_a_seed && is_a_small_sum(parts) => self.search.moves_left(parts),
            _ => None,
        };
        known.or_else(|| self.search.moves_left_if_small(parts))
    }

    /// What a pile adds to the nim-sum. Returns `None` if it adds nothing, or there is no nim-sum.
    pub fn pile_value(&self, position: &Position, PileId { part, pile }: PileId) -> Option<u64> {
        let game = position.part(part);
        match &self.method {
            Method::Formula(formula) | Method::MisereRule(formula) => {
                formula.pile_value(game, pile)
            }
            method => method.grundy_sum()?.0[part].pile_value(game, pile),
        }
    }

    /// The nim-sum of the piles' values, if the method uses one. Near the end of misère play it no
    /// longer says who wins.
    pub fn nim_sum(&self, position: &Position) -> Option<u64> {
        let parts = position.parts();
        match &self.method {
            Method::Formula(formula) | Method::MisereRule(formula) => {
                formula.nim_sum(&as_one_game(parts))
            }
            method => Some(method.grundy_sum()?.value(parts)),
        }
    }

    /// The game's own formula or table, for a caller that knows the game and can downcast it.
    /// Returns `None` for the search, and for a sum that is solved part by part.
    pub fn solution(&self) -> Option<&dyn Any> {
        match &self.method {
            Method::Formula(formula) | Method::MisereRule(formula) => formula.wrapped(),
            method => match &method.grundy_sum()?.0[..] {
                [values] => values.wrapped(),
                _ => None,
            },
        }
    }
}
