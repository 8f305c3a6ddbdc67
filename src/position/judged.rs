//! Follows a game move by move, at a cost that does not grow with its piles.

use super::moves::{Move, PileId};
use super::state::Position;
use super::strategy::Strategy;
use super::wins::{Wanted, Wins};
use crate::games::AnyGame;
use crate::rules::Rules;
use crate::theory::{GrundyValues, nim_sum};

/// A position with its strategy. A game that splits its heaps has more of them at every move, so
/// the nim-sum is kept up to date and not added up afresh.
#[derive(Clone)]
pub struct Replay<'a> {
    pub(super) strategy: &'a Strategy,
    position: Position,
    /// If it is all that the strategy goes by.
    nim_sum: Option<u64>,
}

/// What `piles` neighbours add to a game's value, or its whole value if piles affect each other.
fn value_from(
    values: &dyn GrundyValues<AnyGame>,
    game: &AnyGame,
    first: usize,
    piles: usize,
) -> u64 {
    match game.pile_alone(first) {
        Some(_) => nim_sum((first..first + piles).filter_map(|pile| values.pile_value(game, pile))),
        None => values.value(game),
    }
}

impl<'a> Replay<'a> {
    pub fn new(position: Position, strategy: &'a Strategy) -> Self {
        let nim_sum = strategy.values().map(|sum| sum.value(position.parts()));
        Self { strategy, position, nim_sum }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn play(&mut self, legal: Move) {
        let PileId { part, pile } = self.position.pile_of(legal);
        let values = self.strategy.values().map(|sum| &*sum.0[part]);
        let other_piles = self.position.part(part).piles() - 1;
        let value = |position: &Position| {
            let game = position.part(part);
            values.map_or(0, |values| value_from(values, game, pile, game.piles() - other_piles))
        };
        let before = value(&self.position);
        self.position.apply(legal).expect("the move came from the rules");
        self.nim_sum = self.nim_sum.map(|sum| sum ^ before ^ value(&self.position));
    }

    pub fn is_won(&self) -> bool {
        self.nim_sum.map_or_else(|| self.strategy.is_won(&self.position), |sum| sum != 0)
    }

    pub(super) fn nim_sum(&self) -> Option<u64> {
        self.nim_sum.or_else(|| self.strategy.nim_sum(&self.position))
    }

    pub fn first_wins(&self, most: usize) -> Vec<Move> {
        let Self { strategy, position, nim_sum } = self;
        Wins::gather(Wanted::first(most), |found| strategy.find_wins(position, *nim_sum, found))
            .listed
    }
}
