//! Chooses how a start is solved, and does the long work.

use super::state::Position;
use super::strategy::{Method, Strategy};
use crate::games::Part;
use crate::rules::Ending;
use crate::theory::{Cache, Refusal, Search, Solvable, Sum, Work};

/// Turns starts into strategies, and keeps what it has computed so that later starts reuse it.
///
/// [`Self::solve`] is the only call that can be slow, refused or cancelled. Nothing in a running
/// game has to handle those cases.
pub struct Solver {
    cache: Cache,
    normal_search: Search<Part>,
    misere_search: Search<Part>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            cache: Cache::default(),
            normal_search: Search::new(Ending::Normal),
            misere_search: Search::new(Ending::Misere),
        }
    }
}

impl Solver {
    /// Does all the long work for `start` and for every position that can follow it.
    pub fn solve(&mut self, start: &Position, work: &mut Work) -> Result<Strategy, Refusal> {
        let search = match start.ending {
            Ending::Normal => &mut self.normal_search,
            Ending::Misere => &mut self.misere_search,
        };
        search.trim();
        let search = search.clone();
        self.cache.trim();
        let formula =
            start.lone().and_then(|part| part.formula(start.ending, &mut self.cache, work));
        let method = match (formula, start.ending) {
            (Some(formula), _) => Method::Formula(formula?),
            (None, Ending::Normal) => Method::Values(self.values(start, work)?.into()),
            (None, Ending::Misere) => search.length(start.parts(), work).map(|_| Method::Search)?,
        };
        Ok(Strategy::new(method, search))
    }

    fn values(&mut self, position: &Position, work: &mut Work) -> Result<Sum<Part>, Refusal> {
        // A table that is shared must be copied to grow, so all grow before any is shared.
        for part in position.parts() {
            part.values(&mut self.cache, work)?;
        }
        let values = position.parts().iter().map(|part| part.values(&mut self.cache, work));
        let sum = Sum(values.collect::<Result<_, _>>()?);
        work.spend(sum.effort(position.parts()).try_into().unwrap_or(u64::MAX))?;
        Ok(sum)
    }

    /// The Grundy value of a solved position, unless only its outcome is quick to find.
    pub fn grundy(&mut self, position: &Position, strategy: &Strategy) -> Option<u64> {
        if position.ending.is_misere() {
            return None;
        }
        strategy.nim_sum(position).or_else(|| {
            position.lone().filter(|part| part.is_value_quick())?;
            Some(self.values(position, &mut Work::unlimited()).ok()?.value(position.parts()))
        })
    }
}
