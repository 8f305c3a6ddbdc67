//! A solved game: quick answers for its start and for every position that can follow.

use std::cmp::Reverse;
use std::sync::Arc;

use super::search::Search;
use super::{Reason, Wins};
use crate::rules::{Move, Position};

/// How the game ends for the player to move, when both sides play perfectly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can force a win, whatever the player to move does.
    Loss,
}

impl Outcome {
    pub(crate) fn of(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
        }
    }
}

/// One way of solving. It is asked only about positions of the shape it was chosen for.
pub(super) trait Theory: Send + Sync {
    fn is_won(&self, position: &Position) -> bool;

    /// Gives every winning move, in numeric order.
    fn find_wins(&self, position: &Position, wins: &mut Wins);

    /// Asked only while there is a move.
    fn reason(&self, position: &Position) -> Reason;

    fn moves_left(&self, _position: &Position) -> Option<u128> {
        None
    }

    /// Ranks a winning move without playing it: the higher, the sooner the end.
    fn haste(&self, _win: Move) -> Option<u64> {
        None
    }

    /// What a pile adds to the nim-sum, if it counts.
    fn pile_value(&self, _position: &Position, _part: usize, _pile: usize) -> Option<u64> {
        None
    }

    /// The nim-sum of the piles' values, where the theory rests on one.
    fn nim_sum(&self, _position: &Position) -> Option<u64> {
        None
    }

    /// The cell where a line's game must end.
    fn last_cell(&self, _position: &Position) -> Option<u64> {
        None
    }

    /// Roughly how many steps [`Self::find_wins`] takes.
    fn effort(&self, position: &Position) -> u128 {
        position.parts.iter().map(|part| part.piles() as u128).sum()
    }

    /// Whether every cell of the start's chart is answered at once, reachable or not.
    fn knows_chart(&self) -> bool {
        true
    }
}

#[derive(Clone)]
pub struct Strategy {
    theory: Arc<dyn Theory>,
    /// Measures the length of small games whose theory does not.
    search: Search,
}

impl Strategy {
    pub(super) fn new(theory: Arc<dyn Theory>, search: Search) -> Self {
        Self { theory, search }
    }

    /// Whether the player to move can force a win.
    pub fn is_won(&self, position: &Position) -> bool {
        self.theory.is_won(position)
    }

    pub fn outcome(&self, position: &Position) -> Outcome {
        Outcome::of(self.is_won(position))
    }

    /// Counts the winning moves and lists the first `most`.
    pub fn wins(&self, position: &Position, most: usize) -> Wins {
        self.collect(position, Wins::new(most, usize::MAX))
    }

    /// Lists the first winning moves of each pile: enough for any part of a board in view.
    pub fn wins_in_every_pile(&self, position: &Position) -> Wins {
        let most_per_pile = (200_000 / position.piles().count()).clamp(1, 500);
        self.collect(position, Wins::new(usize::MAX, most_per_pile))
    }

    fn collect(&self, position: &Position, mut wins: Wins) -> Wins {
        self.theory.find_wins(position, &mut wins);
        wins
    }

    /// The winning moves that end the game soonest or, where lengths are unknown, leave least.
    pub fn quickest_wins(&self, position: &Position) -> Vec<Move> {
        let mut wins = self.wins_in_every_pile(position).listed;
        if wins.first().is_some_and(|&win| self.theory.haste(win).is_some()) {
            return least(wins, |win| Reverse(self.theory.haste(win)));
        }
        wins.truncate(self.moves_to_try(position));
        least(wins, |win| {
            let next = position.after(win);
            (self.moves_left(&next).unwrap_or(u128::MAX), next.size())
        })
    }

    /// How many moves can be looked into without a wait.
    pub fn moves_to_try(&self, position: &Position) -> usize {
        match self.theory.effort(position) {
            0..500 => 200,
            500..10_000_000 => 8,
            _ => 1,
        }
    }

    /// Both sides' moves to the end, when the winner hurries and the loser stalls.
    pub fn moves_left(&self, position: &Position) -> Option<u128> {
        self.theory.moves_left(position).or_else(|| self.search.length_if_small(position))
    }

    pub fn reason(&self, position: &Position) -> Reason {
        if position.is_over() { Reason::Over } else { self.theory.reason(position) }
    }

    /// What a pile adds to the nim-sum, if it counts.
    pub fn pile_value(&self, position: &Position, part: usize, pile: usize) -> Option<u64> {
        self.theory.pile_value(position, part, pile)
    }

    /// The cell where a line's game must end.
    pub fn last_cell(&self, position: &Position) -> Option<u64> {
        self.theory.last_cell(position)
    }

    pub fn nim_sum(&self, position: &Position) -> Option<u64> {
        self.theory.nim_sum(position)
    }

    /// Whether every cell of the start's chart is answered at once, reachable or not.
    pub fn knows_chart(&self) -> bool {
        self.theory.knows_chart()
    }
}

/// The moves that share the least rank.
pub fn least<R: Ord>(moves: Vec<Move>, rank: impl Fn(Move) -> R) -> Vec<Move> {
    let ranks: Vec<R> = moves.iter().map(|&each| rank(each)).collect();
    let best = ranks.iter().min();
    moves
        .into_iter()
        .zip(&ranks)
        .filter(|&(_, rank)| Some(rank) == best)
        .map(|(each, _)| each)
        .collect()
}
