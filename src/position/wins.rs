//! Winning moves: all of them counted, the first of them listed.

use super::moves::Move;
use crate::theory::Found;

#[derive(Debug, Clone)]
pub struct Wins {
    /// In numeric order.
    pub listed: Vec<Move>,
    pub count: u128,
}

impl Wins {
    /// Lists at most `most` of what `find` finds, and `most_per_pile` that start with one number.
    pub(super) fn gather(
        most: usize,
        most_per_pile: usize,
        find: impl FnOnce(&mut Found<Move>),
    ) -> Self {
        let pile = |win: &Move| (win.part(), win.numbers.first());
        let mut listed = Vec::new();
        let list = |win: Move| {
            let earlier = listed.len().checked_sub(most_per_pile);
            let room = listed.len() < most
                && earlier.is_none_or(|index| pile(&listed[index]) != pile(&win));
            listed.extend(room.then_some(win));
            room
        };
        let count = Found::gather(list, find);
        Self { listed, count }
    }
}
