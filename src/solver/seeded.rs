//! Everything that is kept only so that an old seed still gives the same game.
//!
//! A seeded game in plain play must be the same in every release. That fixes more than the random
//! numbers: it fixes how many moves the computer compares, which lengths it knows, and which starts
//! a deal passes over. The limits and estimates here decide those things. They are not good
//! measures of today's code, and must not be tuned. `tests/fixtures/seeded-games.txt` pins the
//! results.

use std::any::Any;

use super::combine::as_one_game;
use super::{Method, Solver, Strategy};
use crate::games::heaps::heap_table;
use crate::games::{AnyGame, GameKind};
use crate::position::Position;
use crate::rules::{Ending, Rules};
use crate::theory::{Budget, Cache, Search, Solvable, SolveError};

/// A random sum picks its parts from this many games at the start of the list, which are the ones
/// that the first release had.
pub const GAMES_IN_DEALT_SUMS: usize = 10;

/// How many moves a weak opponent samples when it plays at random.
pub const RANDOM_SAMPLE_SIZE: usize = 32;

/// Each entry is an [`effort`], and how many moves are compared when the effort is below it. Above
/// the last entry the computer takes the first move that it finds.
const SAMPLE_SIZES: [(u128, usize); 2] = [(500, 200), (10_000_000, 8)];

/// How many moves the computer compares in this position.
pub fn sample_size(strategy: &Strategy, position: &Position) -> usize {
    let effort = effort(strategy, position);
    SAMPLE_SIZES.into_iter().find(|&(limit, _)| effort < limit).map_or(1, |(_, moves)| moves)
}

/// What the first release took to be the cost of finding a position's winning moves.
fn effort(strategy: &Strategy, position: &Position) -> u128 {
    let parts = position.parts();
    if strategy.is_searched {
        return (position.total_moves() + 10) * position.piles().count() as u128;
    }
    let Some(sum) = strategy.method.grundy_sum() else {
        return effort_of_game(&as_one_game(parts), strategy.solution(), &strategy.method);
    };
    let efforts = parts.iter().zip(&sum.0);
    efforts.map(|(part, values)| effort_of_game(part, values.wrapped(), &strategy.method)).sum()
}

fn effort_of_game(game: &AnyGame, solution: Option<&dyn Any>, method: &Method) -> u128 {
    use GameKind::{Fibonacci, Nim, NumberLine, Staircase, Wythoff};
    if let Some(table) = solution.and_then(heap_table) {
        let max_cuts = table.max_cuts_to_try();
        return (0..game.pile_count()).map(|heap| 1 + 5 * game.moves_in(heap).min(max_cuts)).sum();
    }
    match (game.kind(), method) {
        (Nim | Staircase, _) | (NumberLine | Wythoff | Fibonacci, Method::Formula(_)) => {
            game.pile_count() as u128
        }
        _ => 40 * game.total_moves(),
    }
}

impl Solver {
    /// Like [`Self::solve`], but spends up to the whole budget on the lengths of a misère sum.
    ///
    /// The first release searched every such sum and so knew its lengths. The computer chooses its
    /// moves by them, so a seeded game needs them wherever that release could find them.
    pub fn solve_for_a_seed(
        &mut self,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Strategy, SolveError> {
        self.solve_with_lengths(start, budget, u64::MAX).map(Strategy::for_a_seed)
    }
}

impl Strategy {
    /// Forgets the lengths of the small sums that the first release took to be too large. Knowing
    /// them would change the computer's moves, and which starts a deal accepts.
    pub fn for_a_seed(self) -> Self {
        Self { is_for_a_seed: true, ..self }
    }
}

/// Returns the function with which a seeded deal solves the starts that it draws. The function
/// gives `None` for a start that the deal must pass over.
///
/// The first release searched any misère start without a formula, with one search for all the draws
/// of a deal, and passed over a start if that took more than a moment. This repeats that search
/// only to pass over the same starts.
pub fn deal_solver() -> impl Fn(&mut Solver, &Position) -> Option<Strategy> {
    let search = Search::new(Ending::Misere);
    move |solver, start| {
        if start.ending.is_misere() && !has_formula(start) {
            search.length(start.parts(), &mut Budget::brief()).ok()?;
        }
        solver.solve_for_a_seed(start, &mut Budget::standard()).ok()
    }
}

fn has_formula(position: &Position) -> bool {
    position.single_game().is_some_and(|game| {
        game.formula(position.ending, &mut Cache::default(), &mut Budget::brief()).is_some()
    })
}
