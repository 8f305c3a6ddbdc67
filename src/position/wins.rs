//! Winning moves: all of them counted, the first of them listed.

use std::cell::Cell;

use super::moves::Move;
use crate::theory::{Demand, MoveSink};

#[derive(Debug, Clone)]
pub struct Wins {
    /// In numeric order.
    pub listed: Vec<Move>,
    pub count: u128,
}

/// Which of the winning moves are wanted.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub most: usize,
    /// Of those that start with one number.
    pub most_per_pile: usize,
    /// Counting them all takes a look at every pile.
    pub counted: bool,
}

impl Wanted {
    pub fn first(most: usize) -> Self {
        Self { most, most_per_pile: usize::MAX, counted: false }
    }
}

impl Wins {
    pub(super) fn gather(wanted: Wanted, find: impl FnOnce(&mut MoveSink<Move>)) -> Self {
        let pile = |win: &Move| (win.part(), win.numbers.first());
        let when_full = if wanted.counted { Demand::OnlyTheCount } else { Demand::Nothing };
        let (mut listed, need) = (Vec::new(), Cell::new(Demand::Moves));
        let list = |win: Move| {
            let earlier = listed.len().checked_sub(wanted.most_per_pile);
            let room = listed.len() < wanted.most
                && earlier.is_none_or(|index| pile(&listed[index]) != pile(&win));
            listed.extend(room.then_some(win));
            need.set(if listed.len() == wanted.most { when_full } else { Demand::Moves });
            room
        };
        let count = MoveSink::gather(list, &need, find);
        Self { listed, count }
    }
}
