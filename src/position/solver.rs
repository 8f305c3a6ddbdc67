//! Does the long work of solving a start: by a theory if there is one, and else by the search.

use std::collections::BTreeMap;

use super::joined::joined;
use super::method::Method;
use super::state::Position;
use super::strategy::{Lengths, Strategy};
use crate::games::AnyGame;
use crate::rules::{Ending, Rules};
use crate::theory::{Budget, Cache, Outcome, Search, Solvable, SolveError};

/// No theory of misère sums tells how long a game lasts, so a small one is searched too. Small is
/// within this many steps, and one that is known to need more costs none.
const STEPS_FOR_LENGTHS: u64 = 100_000_000;

/// Turns starts into strategies, and keeps what it has computed so that later starts reuse it.
/// That saves time, and never changes an answer or a refusal.
///
/// Only solving can be slow, refused or cancelled. Nothing in a running game has to handle those
/// cases.
pub struct Solver {
    cache: Cache,
    /// For misère play without a theory.
    search: Search<AnyGame>,
    /// For the lengths of small games.
    normal_lengths: Search<AnyGame>,
    misere_lengths: Search<AnyGame>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            cache: Cache::default(),
            search: Search::new(Ending::Misere),
            normal_lengths: Search::new(Ending::Normal),
            misere_lengths: Search::new(Ending::Misere),
        }
    }
}

impl Solver {
    /// Does all the long work for `start` and for every position that can follow it.
    pub fn solve(&mut self, start: &Position, budget: &mut Budget) -> Result<Strategy, SolveError> {
        self.solve_with_lengths(start, budget, STEPS_FOR_LENGTHS)
    }

    /// The same, with lengths wherever the whole budget can find them. The computer chooses by
    /// them, so a seed keeps its game only if they are known whenever they once were.
    pub fn solve_for_a_seed(
        &mut self,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Strategy, SolveError> {
        self.solve_with_lengths(start, budget, u64::MAX)
    }

    /// Does only the work that tells who wins.
    pub fn outcome(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Outcome, SolveError> {
        let method = self.method(position, budget)?;
        Ok(self.strategy(method, position.ending, Lengths::IfSmall).outcome(position))
    }

    fn solve_with_lengths(
        &mut self,
        start: &Position,
        budget: &mut Budget,
        steps: u64,
    ) -> Result<Strategy, SolveError> {
        let (method, parts) = (self.method(start, budget)?, start.parts());
        budget.start_again();
        method.sum().map_or(Ok(()), |sum| sum.foresee_the_wins(parts, budget))?;
        let search = |budget: &mut Budget| search(&mut self.misere_lengths, parts, budget);
        let searched = matches!(method, Method::Misere(_)).then(|| budget.at_most(steps, search));
        let lengths = match searched {
            Some(Ok(())) => Lengths::Searched,
            Some(Err(SolveError::Cancelled)) => return Err(SolveError::Cancelled),
            _ => Lengths::IfSmall,
        };
        Ok(self.strategy(method, start.ending, lengths))
    }

    fn strategy(&mut self, method: Method, ending: Ending, lengths: Lengths) -> Strategy {
        let search = match (&method, ending) {
            (Method::Search, _) => {
                return Strategy::new(method, self.search.clone(), Lengths::Searched);
            }
            (_, Ending::Normal) => &mut self.normal_lengths,
            (_, Ending::Misere) => &mut self.misere_lengths,
        };
        if lengths == Lengths::IfSmall {
            search.trim();
        }
        Strategy::new(method, search.clone(), lengths)
    }

    fn method(&mut self, start: &Position, budget: &mut Budget) -> Result<Method, SolveError> {
        let theory = |cache: &mut Cache, budget: &mut Budget| Method::of(start, cache, budget);
        let refusal = match budget.as_if_afresh(&mut self.cache, Cache::default, theory) {
            Ok(Method::Search) => None,
            // A few huge takes make a table too long, and yet a small search.
            Err(refusal) if refusal.is_a_limit() && start.ending.is_misere() => Some(refusal),
            result => return result,
        };
        let check = |cache: &mut Cache, budget: &mut Budget| {
            cache.begin_a_position();
            start.parts().iter().try_for_each(|part| part.check_moves(cache, budget))
        };
        budget.as_if_afresh(&mut self.cache, Cache::default, check)?;
        match search(&mut self.search, start.parts(), budget) {
            // Lifting the budget might still let the theory through.
            Err(SolveError::OverMemory) => Err(refusal.unwrap_or(SolveError::OverMemory)),
            result => result.map(|()| Method::Search),
        }
    }

    /// The Grundy value of a solved position, unless only its outcome is quick to find.
    pub fn grundy(&mut self, position: &Position, strategy: &Strategy) -> Option<u64> {
        if position.ending.is_misere() {
            return None;
        }
        strategy.nim_sum(position).or_else(|| {
            let game = position.single_game().filter(|part| part.is_value_quick())?;
            Some(game.values(&mut self.cache, &mut Budget::unlimited()).ok()?.value(game))
        })
    }
}

fn search(
    search: &mut Search<AnyGame>,
    parts: &[AnyGame],
    budget: &mut Budget,
) -> Result<(), SolveError> {
    budget.start_again();
    Search::foresee(parts, fewest_positions(parts), budget)?;
    search.solve(parts, budget)
}

fn fewest_positions(parts: &[AnyGame]) -> f64 {
    if let Some(game) = joined(parts) {
        return game.fewest_positions();
    }
    // Parts of one game may lead to the same heaps, so only the largest of each is sure to count.
    let mut largest = BTreeMap::new();
    for part in parts {
        let known = largest.entry(part.kind()).or_insert(part);
        *known = std::cmp::max_by_key(*known, part, |part| part.size());
    }
    largest.values().map(|part| part.fewest_positions()).product()
}
