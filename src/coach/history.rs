//! Remembers the questions that were asked, so that they are not asked again.

use std::collections::HashMap;

use super::drill::{Drill, Question};
use crate::position::Position;
use crate::rules::Rules;

/// How much a question differs from the recent ones, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Novelty {
    Repeat,
    /// A recent question had the same heaps in another order, or the same chart in another size.
    Similar,
    New,
}

/// The positions of recent questions. A position counts as asked whichever drill asked it, because
/// the answer in one drill would give away the answer in another.
pub(super) struct QuestionHistory {
    /// How many of the latest questions count as recent.
    capacity: usize,
    /// How many questions have been added.
    count: usize,
    /// For each position, the value of `count` when it was last asked.
    exact: HashMap<Position, usize>,
    /// The same, keyed by [`canonical_position`] so that similar questions share an entry.
    similar: HashMap<Position, usize>,
}

/// A position that is equal for all similar questions. The sizes are set to zero if the question is
/// to mark a chart, and otherwise sorted if the piles are independent of each other.
fn canonical_position(drill: Drill, position: &Position) -> Position {
    let simplest = position.single_game().and_then(|game| {
        let mut sizes = game.shape().sizes().to_vec();
        match drill {
            Drill::MarkTheLosers => sizes.fill(0),
            _ if game.pile_alone(0).is_some() => sizes.sort_unstable(),
            _ => return None,
        }
        game.with_sizes(sizes)
    });
    simplest.map_or_else(|| position.clone(), |game| Position::of(game, position.ending))
}

impl QuestionHistory {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, count: 0, exact: HashMap::new(), similar: HashMap::new() }
    }

    pub fn novelty(&self, drill: Drill, position: &Position) -> Novelty {
        let is_recent =
            |when: Option<&usize>| when.is_some_and(|when| self.count - when < self.capacity);
        if is_recent(self.exact.get(position)) {
            Novelty::Repeat
        } else if is_recent(self.similar.get(&canonical_position(drill, position))) {
            Novelty::Similar
        } else {
            Novelty::New
        }
    }

    pub fn add(&mut self, question: &Question) {
        self.count += 1;
        self.exact.insert(question.position.clone(), self.count);
        self.similar.insert(canonical_position(question.drill, &question.position), self.count);
    }

    /// Forgets the history, for when every possible question has been asked. The latest position is
    /// kept, so that it is not asked twice in a row.
    pub fn reset(&mut self) {
        self.exact.retain(|_, when| *when == self.count);
        self.similar.clear();
    }
}
