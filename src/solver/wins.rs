//! Collects winning moves. There may be 10^17 of them, so each function says how many it lists.

use std::cell::Cell;

use super::Strategy;
use crate::position::{Move, Position};
use crate::theory::{Demand, MoveSink, STEP_LIMIT};

/// How many winning moves are listed for a board to mark, in all and in one pile.
const MAX_ON_A_BOARD: usize = 200_000;
const MAX_IN_A_PILE: usize = 500;

#[derive(Debug, Clone)]
pub struct Wins {
    /// The first of them, in numeric order.
    pub listed: Vec<Move>,
    /// How many there are, listed or not.
    pub count: u128,
}

/// Which of the winning moves to collect.
#[derive(Clone, Copy)]
pub(super) struct WinQuery {
    pub max: usize,
    /// The limit for moves that start with the same number, which usually means in one pile.
    pub max_per_pile: usize,
    /// Whether to go on counting once the list is full. That means looking at every pile.
    pub counted: bool,
}

impl WinQuery {
    pub fn first(max: usize) -> Self {
        Self { max, max_per_pile: usize::MAX, counted: false }
    }

    /// Up to `max` moves, with few enough from each pile that every pile gets its share.
    pub fn spread_over_piles(position: &Position, max: usize) -> Self {
        let max_per_pile = (MAX_ON_A_BOARD / position.piles().count()).clamp(1, MAX_IN_A_PILE);
        Self { max, max_per_pile, counted: false }
    }

    /// Collects the moves that `find` pushes.
    pub fn run(self, find: impl FnOnce(&mut MoveSink<Move>)) -> Wins {
        let pile = |win: &Move| (win.part(), win.args[0]);
        let when_full = if self.counted { Demand::OnlyTheCount } else { Demand::Nothing };
        let (mut listed, demand) = (Vec::new(), Cell::new(Demand::Moves));
        let keep = |win: Move| {
            // Moves arrive in order, so a pile is full if the move that far back is in it too.
            let earlier = listed.len().checked_sub(self.max_per_pile);
            let has_room = listed.len() < self.max
                && earlier.is_none_or(|index| pile(&listed[index]) != pile(&win));
            if has_room {
                listed.push(win);
            }
            demand.set(if listed.len() == self.max { when_full } else { Demand::Moves });
            has_room
        };
        let count = MoveSink::run(keep, &demand, find);
        Wins { listed, count }
    }
}

impl Strategy {
    /// Lists the first `max` winning moves. This is the quickest, since it does not count the rest.
    pub fn first_wins(&self, position: &Position, max: usize) -> Vec<Move> {
        self.collect_wins(position, WinQuery::first(max)).listed
    }

    /// Counts all the winning moves, and lists the first `max`.
    pub fn wins(&self, position: &Position, max: usize) -> Wins {
        self.collect_wins(position, WinQuery { counted: true, ..WinQuery::first(max) })
    }

    /// Counts all the winning moves, and lists enough from each pile to mark any view of the board.
    pub fn wins_in_every_pile(&self, position: &Position) -> Wins {
        let query = WinQuery::spread_over_piles(position, usize::MAX);
        self.collect_wins(position, WinQuery { counted: true, ..query })
    }

    /// Whether counting the winning moves takes no more than the work budget.
    pub fn can_count_wins(&self, position: &Position) -> bool {
        let steps = self.method.grundy_sum().map(|sum| sum.steps_to_count(position.parts()));
        steps.is_none_or(|steps| steps <= STEP_LIMIT.into())
    }

    pub(super) fn collect_wins(&self, position: &Position, query: WinQuery) -> Wins {
        query.run(|sink| self.find_wins(position, sink))
    }
}
