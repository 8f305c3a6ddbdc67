//! Chooses among winning moves, and among losing ones.
//!
//! A position may have too many moves to compare, so these functions look at a sample. Its size is
//! fixed in `seeded.rs`.

use std::cmp::Reverse;

use rand::RngExt;

use super::seeded::sample_size;
use super::wins::WinQuery;
use super::{Method, Strategy};
use crate::position::{Move, Position};
use crate::rules::{Rng, pick};

impl Strategy {
    /// The winning moves that end the game soonest. Where lengths are unknown, the ones that leave
    /// the smallest position. This is empty in a lost position.
    pub fn quickest_wins(&self, position: &Position) -> Vec<Move> {
        if let Method::Formula(formula) = &self.method
            && let Some(wins) = formula.quickest_wins(position.part(0))
        {
            return wins.into_iter().map(|win| position.move_in(0, win)).collect();
        }
        let query = WinQuery::spread_over_piles(position, sample_size(self, position));
        all_min_by_key(self.collect_wins(position, query).listed, |win| {
            let next = position.after(win);
            (self.moves_left(&next).unwrap_or(u128::MAX), next.size())
        })
    }

    /// For a lost position: the moves that leave the opponent the fewest winning replies. Ties go
    /// to the moves that make the game last longest.
    pub(super) fn toughest_moves(&self, position: &Position, rng: &mut Rng) -> Vec<Move> {
        all_min_by_key(sample_moves(position, sample_size(self, position), rng), |each| {
            let next = position.after(each);
            // The last move of a misère game leaves no winning reply, but it loses on the spot.
            let replies = if next.is_over() { u128::MAX } else { self.wins(&next, 0).count };
            (replies, Reverse((self.moves_left(&next), next.size())))
        })
    }

    /// For a lost position: the moves that a person cannot answer by habit. The habits are to take
    /// one, to copy the move just made, and to repeat their own `last_amount`.
    pub fn trickiest_moves(
        &self,
        position: &Position,
        last_amount: Option<u128>,
        rng: &mut Rng,
    ) -> Vec<Move> {
        let mut moves = sample_moves(position, sample_size(self, position), rng);
        if let Method::Formula(formula) = &self.method
            && let Some(args) = formula.tricky_move(position.part(0))
            && !moves.contains(&position.move_in(0, args))
        {
            moves.push(position.move_in(0, args));
        }
        // A number line has so few moves that avoiding all three habits would leave the same choice
        // every time. There, only the third is avoided.
        let is_line = position.number_line().is_some();
        all_min_by_key(moves, |each| {
            let next = position.after(each);
            let replies = self.wins_in_every_pile(&next);
            let is_answered_by =
                |amount| replies.listed.iter().any(|&win| next.amount(win) == amount);
            let is_easy = !is_line && (is_answered_by(1) || is_answered_by(position.amount(each)));
            let repeating_wins = last_amount.is_some_and(is_answered_by);
            // A larger position gives the person more moves in which to go wrong.
            let left = if is_line { 0 } else { next.size() };
            (next.is_over(), is_easy, repeating_wins, replies.count, Reverse(left))
        })
    }
}

/// All the moves if there are at most `size`, and otherwise that many at random. Every second one
/// is the smallest move of its pile, since small moves keep a game going.
pub fn sample_moves(position: &Position, size: usize, rng: &mut Rng) -> Vec<Move> {
    if position.total_moves() <= size as u128 {
        return position.moves().collect();
    }
    let piles: Vec<_> = position.piles().filter(|&pile| position.moves_in(pile) > 0).collect();
    let sample = (0..size).filter_map(|index| {
        let &pile = pick(&piles, rng)?;
        let choices = if index % 2 == 0 { position.moves_in(pile) } else { 1 };
        Some(position.nth_move(pile, rng.random_range(0..choices)))
    });
    sample.collect()
}

/// All the moves that share the least key. A single move is returned without computing its key.
fn all_min_by_key<K: Ord>(moves: Vec<Move>, key: impl Fn(Move) -> K) -> Vec<Move> {
    if moves.len() == 1 {
        return moves;
    }
    let keys: Vec<K> = moves.iter().map(|&each| key(each)).collect();
    let least = keys.iter().min();
    let keyed = moves.into_iter().zip(&keys);
    keyed.filter(|&(_, key)| Some(key) == least).map(|(each, _)| each).collect()
}
