//! The losing positions that lie ahead, which a winner would leave one after another.

use std::collections::BTreeSet;

use crate::position::Position;
use crate::solver::Strategy;

/// How many of each heap's smallest moves are tried. Those lead to the nearest positions.
const MOVES_TRIED: u128 = 8;

/// Up to `max` losing positions further on in the game, largest first.
///
/// They come after the positions that the winning moves leave, or after `position` itself if it is
/// lost. This is for Nim on a few heaps, so positions with the same heaps in another order are
/// given only once.
pub fn losing_ahead(strategy: &Strategy, position: &Position, max: usize) -> Vec<Position> {
    let is_won = strategy.is_won(position);
    let mut open = if is_won { left_by_wins(strategy, position) } else { vec![position.clone()] };
    let known: BTreeSet<_> = open.iter().map(sorted_sizes).collect();
    let (mut seen, mut ahead) = (known.clone(), Vec::new());
    while ahead.len() < max
        && let Some(losing) = take_largest(&mut open)
    {
        open.extend(two_moves_on(strategy, &losing).filter(|next| seen.insert(sorted_sizes(next))));
        if !known.contains(&sorted_sizes(&losing)) {
            ahead.push(losing);
        }
    }
    ahead
}

fn left_by_wins(strategy: &Strategy, position: &Position) -> Vec<Position> {
    let wins = strategy.first_wins(position, position.piles().count());
    wins.into_iter().map(|win| position.after(win)).collect()
}

/// The losing positions that follow a small move from `losing` and a winning reply.
fn two_moves_on(strategy: &Strategy, losing: &Position) -> impl Iterator<Item = Position> {
    let tried = losing.piles().flat_map(move |pile| {
        (0..losing.moves_in(pile).min(MOVES_TRIED)).map(move |nth| losing.nth_move(pile, nth))
    });
    tried.flat_map(|each| left_by_wins(strategy, &losing.after(each)))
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
