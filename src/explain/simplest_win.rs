//! Chooses the winning move that is easiest to explain.

use crate::games::heaps::{HeapTable, heap_table};
use crate::position::{Move, Position};
use crate::rules::{MoveArgs, Rules};
use crate::solver::Strategy;
use crate::solver::seeded::sample_size;

/// The winning move that tips lead to, leaving out those that the learner has already `found`.
///
/// A move that leaves two equal piles is preferred, because its reason needs no theory. Otherwise
/// it is the first winning move.
pub fn win_to_teach(strategy: &Strategy, position: &Position, found: &[Move]) -> Option<Move> {
    if let Some(win) = cut_in_half(strategy, position).filter(|win| !found.contains(win)) {
        return Some(win);
    }
    let may_leave_two = (1..=3).contains(&nonempty_sizes(position).take(4).count());
    let wanted = if may_leave_two { sample_size(strategy, position) } else { 1 };
    let mut wins = strategy.first_wins(position, wanted + found.len());
    wins.retain(|win| !found.contains(win));
    let leaves_twins = |win: &&Move| may_leave_two && is_two_equal_piles(&position.after(**win));
    wins.iter().find(leaves_twins).or(wins.first()).copied()
}

/// The first `most` winning moves, for an answer that lists them. The last gives way to the one
/// that is taught, so that the reason which follows speaks of a move in the list.
pub fn wins_to_name(strategy: &Strategy, position: &Position, most: usize) -> Vec<Move> {
    let mut wins = strategy.first_wins(position, most);
    if let Some(taught) = win_to_teach(strategy, position, &[]).filter(|win| !wins.contains(win)) {
        wins.pop();
        wins.push(taught);
    }
    wins
}

/// The move that a reason is made from: the one that is `named` beside it, if any is.
pub(super) fn win_to_explain(
    strategy: &Strategy,
    position: &Position,
    named: Option<Move>,
) -> Option<Move> {
    named.or_else(|| win_to_teach(strategy, position, &[]))
}

/// The move that splits the only heap with a move into two equal ones, which wins in normal play.
/// It is worked out, since in a long row it comes after more winning moves than can be listed.
fn cut_in_half(strategy: &Strategy, position: &Position) -> Option<Move> {
    let HeapTable::Sequence(sequence) = heap_table(strategy.solution()?)? else { return None };
    if position.ending.is_misere() || position.is_sum() || !sequence.recurrence().splits() {
        return None;
    }
    let mut live = position.piles().filter(|&pile| position.moves_in(pile) > 0);
    let (Some(heap), None) = (live.next(), live.next()) else { return None };
    let size = position.sizes()[heap.pile];
    sequence.recurrence().cuts(size).find_map(|(take, lefts)| {
        let half = (size - take) / 2;
        let is_even = half > 0 && 2 * half + take == size && lefts.contains(&half);
        is_even.then(|| position.move_in(0, MoveArgs::new(&[heap.pile as u64 + 1, take, half])))
    })
}

fn nonempty_sizes(position: &Position) -> impl Iterator<Item = u64> {
    position.sizes().iter().copied().filter(|&size| size > 0)
}

/// Whether just two independent piles are left and they are equal, so that every move in one can be
/// copied in the other.
pub fn is_two_equal_piles(position: &Position) -> bool {
    let is_independent = position.single_game().is_some_and(|game| game.pile_alone(0).is_some());
    let sizes = Vec::from_iter(nonempty_sizes(position).take(3));
    is_independent && matches!(sizes[..], [one, other] if one == other)
}
