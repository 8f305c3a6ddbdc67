//! The losing positions that lie ahead: those that a winner leaves, move after move.

use std::collections::BTreeSet;

use super::state::Position;
use super::strategy::Strategy;

/// How many of each heap's smallest moves are tried, since those lead to the nearest positions.
const MOVES_TRIED: u128 = 8;

impl Strategy {
    /// The `most` nearest that come after the winning moves, or after the position itself if it is
    /// lost. It is for a few heaps whose order does not matter, and gives no two with the same.
    pub fn losing_ahead(&self, position: &Position, most: usize) -> Vec<Position> {
        let is_won = self.is_won(position);
        let mut open = if is_won { self.left_by_wins(position) } else { vec![position.clone()] };
        let known: BTreeSet<_> = open.iter().map(sorted_sizes).collect();
        let (mut seen, mut ahead) = (known.clone(), Vec::new());
        while ahead.len() < most
            && let Some(losing) = take_largest(&mut open)
        {
            open.extend(self.two_moves_on(&losing).filter(|next| seen.insert(sorted_sizes(next))));
            if !known.contains(&sorted_sizes(&losing)) {
                ahead.push(losing);
            }
        }
        ahead
    }

    fn left_by_wins(&self, position: &Position) -> Vec<Position> {
        let wins = self.first_wins(position, position.piles().count());
        wins.into_iter().map(|win| position.after(win)).collect()
    }

    fn two_moves_on(&self, losing: &Position) -> impl Iterator<Item = Position> {
        let tried = losing.piles().flat_map(move |pile| {
            (0..losing.moves_in(pile).min(MOVES_TRIED)).map(move |nth| losing.nth_move(pile, nth))
        });
        tried.flat_map(|each| self.left_by_wins(&losing.after(each)))
    }
}

fn sorted_sizes(position: &Position) -> Vec<u64> {
    let mut sizes = position.sizes().to_vec();
    sizes.sort_unstable();
    sizes
}

fn take_largest(positions: &mut Vec<Position>) -> Option<Position> {
    let largest = (0..positions.len()).rev().max_by_key(|&index| positions[index].size())?;
    Some(positions.remove(largest))
}
