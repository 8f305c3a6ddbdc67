//! Winning moves: all of them counted, the first of them listed.

use crate::rules::Move;

#[derive(Debug, Clone)]
pub struct Wins {
    /// In numeric order.
    pub listed: Vec<Move>,
    pub count: u128,
    most: usize,
    most_per_pile: usize,
}

impl Wins {
    pub(super) fn new(most: usize, most_per_pile: usize) -> Self {
        Self { listed: Vec::new(), count: 0, most, most_per_pile }
    }

    /// Counts the move, and says whether there was room to list it.
    pub(super) fn push(&mut self, win: Move) -> bool {
        self.count += 1;
        if self.listed.len() >= self.most {
            return false;
        }
        let pile = |win: &Move| (win.part(), win.action.number(0));
        let earlier = self.listed.len().checked_sub(self.most_per_pile);
        let room = earlier.is_none_or(|index| pile(&self.listed[index]) != pile(&win));
        if room {
            self.listed.push(win);
        }
        room
    }

    /// Counts `count` moves of one pile, drawing from `wins` only while there is room.
    pub(super) fn push_all(&mut self, wins: impl Iterator<Item = Move>, count: u128) {
        let total = self.count + count;
        for win in wins {
            if !self.push(win) {
                break;
            }
        }
        self.count = total;
    }
}
