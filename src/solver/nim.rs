//! Nim, by Bouton's theorem: a position is lost exactly when the heaps' XOR, the nim-sum, is 0.

use super::strategy::Theory;
use super::sum::{Found, Values};
use super::{Reason, Wins};
use crate::rules::{Action, Move, Part, Position};

pub struct Bouton;

fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// Misère Nim is normal Nim until at most one heap is above 1. From then on, this gives how many
/// heaps are single stones and which one is not.
fn endgame(position: &Position) -> Option<(u64, Option<usize>)> {
    let heaps = position.parts[0].stones();
    let mut big = (0..heaps.len()).filter(|&heap| heaps[heap] > 1);
    let big_heap = position.misere.then(|| big.next()).filter(|_| big.next().is_none())?;
    Some((heaps.iter().filter(|&&size| size == 1).count() as u64, big_heap))
}

/// Each winning move as a heap and a take.
fn winning_takes(position: &Position) -> impl Iterator<Item = (usize, u64)> {
    let heaps = position.parts[0].stones();
    let (sum, endgame) = (nim_sum(heaps), endgame(position));
    heaps.iter().enumerate().filter_map(move |(heap, &size)| {
        let leave = match endgame {
            None => size ^ sum,
            // An odd number of single stones is what to leave.
            Some((singles, Some(big_heap))) if heap == big_heap => 1 - singles % 2,
            Some((singles, None)) if singles % 2 == 0 => 0,
            Some(_) => size,
        };
        (leave < size).then(|| (heap, size - leave))
    })
}

impl Theory for Bouton {
    fn is_won(&self, position: &Position) -> bool {
        match endgame(position) {
            Some((singles, big_heap)) => big_heap.is_some() || singles % 2 == 0,
            None => nim_sum(position.parts[0].stones()) != 0,
        }
    }

    fn find_wins(&self, position: &Position, wins: &mut Wins) {
        for (heap, take) in winning_takes(position) {
            wins.push(position.move_in(0, Action::new(&[heap as u64 + 1, take])));
        }
    }

    fn reason(&self, position: &Position) -> Reason {
        match endgame(position) {
            Some((singles, big_heap)) => Reason::Singles { singles, big_heap },
            None => Reason::Columns(nim_sum(position.parts[0].stones())),
        }
    }

    /// The loser can always take one stone so that only a take of one answers it. Misère play
    /// saves a move, when the winner takes two stones at once to enter the endgame.
    fn moves_left(&self, position: &Position) -> Option<u128> {
        let saved = u128::from(position.misere && endgame(position).is_none());
        let stones = position.size() - saved;
        let largest = winning_takes(position).map(|(_, take)| take).max();
        Some(largest.map_or(stones, |take| stones + 1 - u128::from(take)))
    }

    fn haste(&self, win: Move) -> Option<u64> {
        Some(win.action.number(1))
    }

    fn pile_value(&self, position: &Position, _part: usize, pile: usize) -> Option<u64> {
        Some(position.parts[0].stones()[pile])
    }

    fn nim_sum(&self, position: &Position) -> Option<u64> {
        Some(nim_sum(position.parts[0].stones()))
    }
}

impl Values for Bouton {
    fn pile_value(&self, part: &Part, pile: usize) -> Option<u64> {
        Some(part.stones()[pile])
    }

    fn find_changes(&self, part: &Part, change: u64, found: &mut Found) {
        for (heap, &size) in (1..).zip(part.stones()) {
            if size ^ change < size {
                found.push(Action::new(&[heap, size - (size ^ change)]));
            }
        }
    }

    fn effort(&self, part: &Part) -> u128 {
        part.piles() as u128
    }
}
