//! Who wins a position, and with which move. There are three steps:
//!
//! 1. [`Method::choose`] decides how a start is solved, and does the long work. [`Solver::solve`]
//!    calls it and returns a [`Strategy`].
//! 2. [`Strategy::is_won`] says who wins, and [`Strategy::find_wins`] finds the winning moves.
//! 3. [`Strategy::best_moves`] says which moves are best. It compares them with the functions in
//!    `ranking.rs`, unless the game's formula knows its quickest wins already, as Nim's does.
//!
//! The mathematics of one game is in `games/NAME/solution.rs`. For Nim that is
//! [`Bouton::winning_moves`](crate::games::nim::Bouton::winning_moves). Putting any of this into
//! words is the job of `explain`.

mod combine;
mod foresight;
mod queries;
mod ranking;
mod replay;
pub mod seeded;
mod solve;
#[cfg(test)]
pub mod tests;
mod wins;

use std::sync::Arc;

pub use ranking::sample_moves;
pub use replay::Replayer;
pub use solve::Solver;

use crate::games::AnyGame;
use crate::position::{Move, Position};
use crate::rules::{Ending, Rng};
use crate::theory::{
    Budget, Cache, Formula, GrundySum, MoveSink, Search, Solvable, SolveError, TameSum,
};
use combine::{as_one_game, combine, move_in_its_part};

/// The ways to solve a position, in the order in which they are tried.
#[derive(Clone)]
pub enum Method {
    /// A game on its own, by a solution made for it, such as the nim-sum for Nim.
    Formula(Arc<dyn Formula<AnyGame>>),
    /// Anything else in normal play, by the Grundy values of its parts.
    Grundy(Arc<GrundySum<AnyGame>>),
    /// Misère play on heaps of one game that has a known rule for it, such as Kayles.
    MisereRule(Arc<dyn Formula<AnyGame>>),
    /// Misère play in which every part is tame, and so plays like misère Nim.
    Tame(Arc<TameSum<AnyGame>>),
    /// Any other misère play, by visiting every position that can follow.
    Search,
}

impl Method {
    /// Takes the first method that applies, and computes the tables that it needs. Only the search
    /// is left for the caller to run.
    fn choose(
        start: &Position,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        cache.begin_a_position();
        let parts = start.parts();
        if let Some(game) = start.single_game()
            && let Some(formula) = game.formula(start.ending, cache, budget)
        {
            return Ok(Self::Formula(formula?));
        }
        if start.ending == Ending::Normal {
            let values = solve::each_part(parts, |part| part.grundy_values(cache, budget))?;
            return Ok(Self::Grundy(GrundySum(values).into()));
        }
        if let Some(game) = combine(parts)
            && let Some(rule) = game.misere_rule(cache, budget)
        {
            return Ok(Self::MisereRule(rule?));
        }
        let values = solve::each_part(parts, |part| part.tame_values(cache, budget))?;
        match values.into_iter().collect() {
            Some(all_tame) => Ok(Self::Tame(TameSum::new(all_tame).into())),
            None => Ok(Self::Search),
        }
    }
}

/// A solved start. Its questions cannot be refused, and need no more long work. Clones share the
/// tables behind it.
///
/// Ask it only about that start, the positions that can follow it, and the cells of their charts.
#[derive(Clone)]
pub struct Strategy {
    pub method: Method,
    /// Says who wins under [`Method::Search`]. Under the others it only measures short games.
    search: Search<AnyGame>,
    /// Whether `search` has visited every position that can follow the start.
    is_searched: bool,
    /// Whether it must know only the lengths that a seeded game relies on. See `seeded.rs`.
    is_for_a_seed: bool,
}

impl Strategy {
    /// Whether the player to move can force a win.
    pub fn is_won(&self, position: &Position) -> bool {
        let parts = position.parts();
        match &self.method {
            Method::Formula(formula) => formula.is_won(&parts[0]),
            Method::Grundy(sum) => sum.value(parts) != 0,
            Method::MisereRule(rule) => rule.is_won(&as_one_game(parts)),
            Method::Tame(sum) => sum.is_won(parts),
            Method::Search => self.search.is_won(parts),
        }
    }

    /// Pushes every move that leaves the opponent a lost position, in numeric order. The functions
    /// in `wins.rs` collect them.
    fn find_wins(&self, position: &Position, sink: &mut MoveSink<Move>) {
        let parts = position.parts();
        let in_part = |(part, win)| position.move_in(part, win);
        match &self.method {
            Method::Formula(formula) => {
                sink.map(|win| in_part((0, win)), |sink| formula.find_wins(&parts[0], sink))
            }
            Method::Grundy(sum) => {
                sink.map(in_part, |sink| sum.find_wins(parts, sum.value(parts), sink))
            }
            Method::MisereRule(rule) => sink
                .map(move_in_its_part(position), |sink| rule.find_wins(&as_one_game(parts), sink)),
            Method::Tame(sum) => sink.map(in_part, |sink| sum.find_wins(parts, sink)),
            Method::Search => {
                let moves = position.moves().zip(self.search.winning(parts));
                sink.push_sorted(moves.filter(|&(_, wins)| wins).map(|(win, _)| win).collect());
            }
        }
    }

    /// The best moves, which are all equally good. In a won position they are the wins that end the
    /// game soonest. In a lost one they are the moves that leave the fewest winning replies.
    pub fn best_moves(&self, position: &Position, rng: &mut Rng) -> Vec<Move> {
        let wins = self.quickest_wins(position);
        if wins.is_empty() { self.toughest_moves(position, rng) } else { wins }
    }
}
