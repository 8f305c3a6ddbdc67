//! Remembers the questions that were asked, so that they are not asked again.

use std::collections::HashMap;

use super::drill::{Drill, Question};
use crate::position::Position;
use crate::rules::{Board, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Novelty {
    Repeat,
    /// The same heaps in another order, or the same chart in another size.
    Twin,
    New,
}

/// A position counts as asked whichever drill asked it, since one answer would give away the other.
pub(super) struct Asked {
    /// For how many questions one is remembered.
    memory: usize,
    count: usize,
    /// The count after each position, and after each that stands for its twins.
    exact: HashMap<Position, usize>,
    alike: HashMap<Position, usize>,
}

/// The one position that stands for a question and all its twins.
fn gist(Question { drill, position, .. }: &Question) -> Position {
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

impl Asked {
    pub fn remembering(memory: usize) -> Self {
        Self { memory, count: 0, exact: HashMap::new(), alike: HashMap::new() }
    }

    pub fn novelty(&self, question: &Question) -> Novelty {
        let is_recent =
            |when: Option<&usize>| when.is_some_and(|when| self.count - when < self.memory);
        if is_recent(self.exact.get(&question.position)) {
            Novelty::Repeat
        } else if is_recent(self.alike.get(&gist(question))) {
            Novelty::Twin
        } else {
            Novelty::New
        }
    }

    pub fn add(&mut self, question: &Question) {
        self.count += 1;
        self.exact.insert(question.position.clone(), self.count);
        self.alike.insert(gist(question), self.count);
    }

    /// Starts another round, once every question has been asked. The last stays, so that it does
    /// not come twice running.
    pub fn forget(&mut self) {
        self.exact.retain(|_, when| *when == self.count);
        self.alike.clear();
    }
}
