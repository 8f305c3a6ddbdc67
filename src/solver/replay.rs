//! Plays through a game, and says after each move who is winning.

use super::wins::WinQuery;
use super::{Method, Strategy};
use crate::games::AnyGame;
use crate::position::{Move, PileId, Position};
use crate::rules::Rules;
use crate::theory::{GrundySum, GrundyValues, nim_sum};

/// A position that moves are played on, with the strategy that judges it.
///
/// Asking the strategy after every move would add up all the piles each time. In a long game whose
/// heaps keep splitting, that takes quadratic time. So this updates the nim-sum move by move.
#[derive(Clone)]
pub struct Replayer<'a> {
    pub strategy: &'a Strategy,
    position: Position,
    /// The values of the parts and the current nim-sum, if the strategy is [`Method::Grundy`]. With
    /// any other method, every question is passed on to the strategy.
    grundy: Option<(&'a GrundySum<AnyGame>, u64)>,
}

/// The nim-sum of `count` piles, starting at `first`. If a move in one pile can affect the others,
/// this is the value of the whole game.
fn value_of_piles(
    values: &dyn GrundyValues<AnyGame>,
    game: &AnyGame,
    first: usize,
    count: usize,
) -> u64 {
    if game.pile_alone(first).is_none() {
        return values.value(game);
    }
    nim_sum((first..first + count).filter_map(|pile| values.pile_value(game, pile)))
}

impl<'a> Replayer<'a> {
    pub fn new(position: Position, strategy: &'a Strategy) -> Self {
        let grundy = match &strategy.method {
            Method::Grundy(sum) => Some((&**sum, sum.value(position.parts()))),
            _ => None,
        };
        Self { strategy, position, grundy }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn play(&mut self, legal: Move) {
        let Some((sum, nim_sum)) = &mut self.grundy else {
            return self.position.apply_legal(legal);
        };
        let PileId { part, pile } = self.position.pile_of(legal);
        let (values, game) = (&*sum.0[part], self.position.part(part));
        let piles_before = game.pile_count();
        *nim_sum ^= value_of_piles(values, game, pile, 1);
        self.position.apply_legal(legal);
        // The move has replaced its pile with one or more, side by side.
        let game = self.position.part(part);
        *nim_sum ^= value_of_piles(values, game, pile, game.pile_count() + 1 - piles_before);
    }

    pub fn is_won(&self) -> bool {
        match self.grundy {
            Some((_, nim_sum)) => nim_sum != 0,
            None => self.strategy.is_won(&self.position),
        }
    }

    pub fn nim_sum(&self) -> Option<u64> {
        match self.grundy {
            Some((_, nim_sum)) => Some(nim_sum),
            None => self.strategy.nim_sum(&self.position),
        }
    }

    pub fn first_wins(&self, max: usize) -> Vec<Move> {
        let position = &self.position;
        let Some((sum, nim_sum)) = self.grundy else {
            return self.strategy.first_wins(position, max);
        };
        let wins = WinQuery::first(max).run(|sink| {
            let in_part = |(part, win)| position.move_in(part, win);
            sink.map(in_part, |sink| sum.find_wins(position.parts(), nim_sum, sink));
        });
        wins.listed
    }
}
