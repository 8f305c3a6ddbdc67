//! Turns a start into a [`Strategy`]. This is the only step that can be slow, refused or cancelled.

use super::foresight::foresee_search;
use super::{Method, Strategy};
use crate::games::AnyGame;
use crate::position::Position;
use crate::rules::Ending;
use crate::theory::{Budget, Cache, Outcome, Search, Solvable, SolveError};

/// The methods for misère sums say who wins but not how long the game lasts. To learn that, a sum
/// is searched as well if the search takes no more than this many steps.
const STEPS_FOR_LENGTHS: u64 = 100_000_000;

/// Solves starts, and keeps its tables so that later starts can reuse them. That saves time, and
/// never changes an answer or a refusal.
pub struct Solver {
    cache: Cache,
    /// The search behind [`Method::Search`].
    search: Search<AnyGame>,
    /// These two only find the lengths of games that another method has solved.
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

impl Strategy {
    fn new(method: Method, search: &Search<AnyGame>) -> Self {
        Self { method, search: search.clone(), is_searched: false, is_for_a_seed: false }
    }

    fn searched(self) -> Self {
        Self { is_searched: true, ..self }
    }
}

impl Solver {
    /// Does all the long work for `start` and for every position that can follow it.
    pub fn solve(&mut self, start: &Position, budget: &mut Budget) -> Result<Strategy, SolveError> {
        self.solve_with_lengths(start, budget, STEPS_FOR_LENGTHS)
    }

    /// Like [`Self::solve`], but knows the lengths of small positions only, which is much quicker.
    pub fn solve_without_lengths(
        &mut self,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Strategy, SolveError> {
        self.solve_with_lengths(start, budget, 0)
    }

    /// Says who wins, and skips the work that only moves and lengths need.
    pub fn outcome(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Outcome, SolveError> {
        let method = self.method_or_search(position, budget)?;
        Ok(self.strategy(method, position.ending).outcome(position))
    }

    /// The Grundy value of a solved position. Returns `None` in misère play, and where a formula
    /// said who wins but the value would take long.
    pub fn grundy(&mut self, position: &Position, strategy: &Strategy) -> Option<u64> {
        if position.ending.is_misere() {
            return None;
        }
        strategy.nim_sum(position).or_else(|| {
            let game = position.single_game().filter(|game| game.is_value_quick())?;
            Some(game.grundy_values(&mut self.cache, &mut Budget::unlimited()).ok()?.value(game))
        })
    }

    /// Like [`Self::solve`], but spends up to `steps` on the lengths of a misère sum.
    pub(super) fn solve_with_lengths(
        &mut self,
        start: &Position,
        budget: &mut Budget,
        steps: u64,
    ) -> Result<Strategy, SolveError> {
        let (method, parts) = (self.method_or_search(start, budget)?, start.parts());
        budget.start_again();
        if let Some(sum) = method.grundy_sum() {
            sum.check_wins_can_be_found(parts, budget)?;
        }
        if matches!(method, Method::MisereRule(_) | Method::Tame(_)) {
            let lengths = &mut self.misere_lengths;
            match budget.at_most(steps, |budget| search(lengths, parts, budget)) {
                Ok(()) => {
                    return Ok(Strategy::new(method, lengths).searched());
                }
                Err(SolveError::Cancelled) => return Err(SolveError::Cancelled),
                // The game can be played without its lengths.
                Err(_) => {}
            }
        }
        Ok(self.strategy(method, start.ending))
    }

    fn strategy(&mut self, method: Method, ending: Ending) -> Strategy {
        if let Method::Search = method {
            return Strategy::new(method, &self.search).searched();
        }
        let lengths = match ending {
            Ending::Normal => &mut self.normal_lengths,
            Ending::Misere => &mut self.misere_lengths,
        };
        lengths.trim();
        Strategy::new(method, lengths)
    }

    /// Chooses a method, and runs the search if that is the choice or if the choice is too costly.
    fn method_or_search(
        &mut self,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Method, SolveError> {
        let choose = |cache: &mut Cache, budget: &mut Budget| Method::choose(start, cache, budget);
        let refusal = match budget.as_if_afresh(&mut self.cache, Cache::default, choose) {
            Ok(Method::Search) => None,
            // With a few huge takes, a table of every size is too long although the search is
            // short.
            Err(refusal) if refusal.is_a_limit() && start.ending.is_misere() => Some(refusal),
            result => return result,
        };
        let prepare = |cache: &mut Cache, budget: &mut Budget| {
            cache.begin_a_position();
            start.parts().iter().try_for_each(|part| part.prepare_search(cache, budget))
        };
        budget.as_if_afresh(&mut self.cache, Cache::default, prepare)?;
        match search(&mut self.search, start.parts(), budget) {
            // Prefer the first method's refusal, which `--no-limit` may still overcome.
            Err(SolveError::OverMemory) => Err(refusal.unwrap_or(SolveError::OverMemory)),
            result => result.map(|()| Method::Search),
        }
    }
}

/// Gets the table of each part.
///
/// Parts may share a cached table, and a table that someone holds must be copied to grow. So a
/// first pass grows all the tables without holding any, and a second collects them.
pub(super) fn each_part<T>(
    parts: &[AnyGame],
    mut table: impl FnMut(&AnyGame) -> Result<T, SolveError>,
) -> Result<Vec<T>, SolveError> {
    if parts.len() > 1 {
        parts.iter().try_for_each(|part| table(part).map(drop))?;
    }
    parts.iter().map(table).collect()
}

fn search(
    search: &mut Search<AnyGame>,
    parts: &[AnyGame],
    budget: &mut Budget,
) -> Result<(), SolveError> {
    budget.start_again();
    foresee_search(parts, budget)?;
    search.solve(parts, budget)
}
