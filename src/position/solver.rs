//! Does the long work of solving a start: by a theory if there is one, and else by the search.

use std::collections::BTreeMap;

use super::joined::joined;
use super::method::Method;
use super::state::Position;
use super::strategy::{Lengths, Strategy};
use crate::games::Part;
use crate::rules::{Ending, Rules};
use crate::theory::{Cache, Outcome, Search, Solvable, Unsolved, Work};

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
    search: Search<Part>,
    /// For the lengths of small games.
    normal_lengths: Search<Part>,
    misere_lengths: Search<Part>,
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
    pub fn solve(&mut self, start: &Position, work: &mut Work) -> Result<Strategy, Unsolved> {
        self.solve_with_lengths(start, work, STEPS_FOR_LENGTHS)
    }

    /// The same, with lengths wherever the whole budget can find them. The computer chooses by
    /// them, so a seed keeps its game only if they are known whenever they once were.
    pub fn solve_for_a_seed(
        &mut self,
        start: &Position,
        work: &mut Work,
    ) -> Result<Strategy, Unsolved> {
        self.solve_with_lengths(start, work, u64::MAX)
    }

    /// Does only the work that tells who wins.
    pub fn outcome(&mut self, position: &Position, work: &mut Work) -> Result<Outcome, Unsolved> {
        let method = self.method(position, work)?;
        Ok(self.strategy(method, position.ending, Lengths::IfSmall).outcome(position))
    }

    fn solve_with_lengths(
        &mut self,
        start: &Position,
        work: &mut Work,
        steps: u64,
    ) -> Result<Strategy, Unsolved> {
        let (method, parts) = (self.method(start, work)?, start.parts());
        work.start_again();
        method.sum().map_or(Ok(()), |sum| sum.foresee_the_wins(parts, work))?;
        let search = |work: &mut Work| search(&mut self.misere_lengths, parts, work);
        let searched = matches!(method, Method::Misere(_)).then(|| work.at_most(steps, search));
        let lengths = match searched {
            Some(Ok(())) => Lengths::Searched,
            Some(Err(Unsolved::Cancelled)) => return Err(Unsolved::Cancelled),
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

    fn method(&mut self, start: &Position, work: &mut Work) -> Result<Method, Unsolved> {
        let theory = |cache: &mut Cache, work: &mut Work| Method::of(start, cache, work);
        let refusal = match work.as_if_afresh(&mut self.cache, Cache::default, theory) {
            Ok(Method::Search) => None,
            // A few huge takes make a table too long, and yet a small search.
            Err(refusal) if refusal.is_a_limit() && start.ending.is_misere() => Some(refusal),
            result => return result,
        };
        let check = |cache: &mut Cache, work: &mut Work| {
            cache.begin_a_position();
            start.parts().iter().try_for_each(|part| part.check_moves(cache, work))
        };
        work.as_if_afresh(&mut self.cache, Cache::default, check)?;
        match search(&mut self.search, start.parts(), work) {
            // Lifting the budget might still let the theory through.
            Err(Unsolved::OverMemory) => Err(refusal.unwrap_or(Unsolved::OverMemory)),
            result => result.map(|()| Method::Search),
        }
    }

    /// The Grundy value of a solved position, unless only its outcome is quick to find.
    pub fn grundy(&mut self, position: &Position, strategy: &Strategy) -> Option<u64> {
        if position.ending.is_misere() {
            return None;
        }
        strategy.nim_sum(position).or_else(|| {
            let game = position.lone().filter(|part| part.is_value_quick())?;
            Some(game.values(&mut self.cache, &mut Work::unlimited()).ok()?.value(game))
        })
    }
}

fn search(search: &mut Search<Part>, parts: &[Part], work: &mut Work) -> Result<(), Unsolved> {
    work.start_again();
    Search::foresee(parts, fewest_positions(parts), work)?;
    search.solve(parts, work)
}

fn fewest_positions(parts: &[Part]) -> f64 {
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
