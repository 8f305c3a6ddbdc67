//! Judges how large a search would be, without running it.

use std::collections::BTreeMap;

use super::combine::combine;
use crate::games::AnyGame;
use crate::rules::{Rules, positions_with_splits};
use crate::theory::{Budget, Search, Solvable, SolveError, Tally};

/// Refuses at once a search of these parts that is certain to pass the budget.
pub fn foresee_search(parts: &[AnyGame], budget: &Budget) -> Result<(), SolveError> {
    let distinct = match combine(parts) {
        Some(game) => vec![game],
        None => by_kind(parts).map(|alike| largest(&alike).clone()).collect(),
    };
    Search::foresee(parts, distinct.iter().map(AnyGame::min_positions).product(), budget)?;
    let tallies = by_kind(parts).map(|alike| match combine(&alike) {
        Some(game) => game.min_search(),
        None => largest(&alike).min_search(),
    });
    budget.foresee(tallies.fold(Tally::ONE, Tally::beside).steps() as u128, 0)
}

fn by_kind(parts: &[AnyGame]) -> impl Iterator<Item = Vec<AnyGame>> {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    parts.iter().for_each(|part| kinds.entry(part.kind()).or_default().push(part.clone()));
    kinds.into_values()
}

/// Two parts of the same game may lead to the same heaps, so only the larger is counted.
fn largest(alike: &[AnyGame]) -> &AnyGame {
    alike.iter().max_by_key(|part| part.size()).expect("every kind that is listed has a part")
}

/// Whether a sum is small enough to search just to learn its length.
///
/// A game whose heaps split estimates its positions generously, and a product of such estimates
/// would be far too large. So the heaps of all those parts are counted together.
pub fn is_a_small_sum(parts: &[AnyGame]) -> bool {
    if parts.len() == 1 {
        return false;
    }
    let splits = |part: &&AnyGame| part.shape().piles().is_some_and(|piles| piles.cut_anywhere);
    let pieces: u128 = parts.iter().filter(splits).map(AnyGame::size).sum();
    let pooled = positions_with_splits(&[pieces.try_into().unwrap_or(u64::MAX)]) / 2;
    let others = parts.iter().filter(|part| !splits(part)).map(AnyGame::estimated_positions);
    Search::is_small(parts, others.fold(pooled, u64::saturating_mul))
}
