//! Piles of numbers with the rule that they are played by: a position of the game `rule`, and also
//! the shape of its board.

use std::hash::{Hash, Hasher};
use std::slice::Chunks;
use std::sync::Arc;

use super::move_args::MoveArgs;
use super::move_rule::{Choices, MoveRule, piles_text};

#[derive(Debug, Clone)]
pub struct RulePiles {
    pub rule: MoveRule,
    /// The numbers of all the piles, one pile after another. There are none once moves have removed
    /// every pile.
    pub numbers: Vec<u64>,
}

impl RulePiles {
    pub fn piles(&self) -> Chunks<'_, u64> {
        self.numbers.chunks(self.rule.width())
    }

    /// The numbers of the pile with this index. They are empty if there is no such pile.
    pub fn pile(&self, index: usize) -> &[u64] {
        self.piles().nth(index).unwrap_or_default()
    }

    pub fn choices(&self, index: usize) -> Arc<Choices> {
        self.piles().nth(index).map(|pile| self.rule.choices(pile)).unwrap_or_default()
    }

    /// The numbers that a legal move puts in the place of its pile.
    pub fn result(&self, legal: MoveArgs) -> Vec<u64> {
        self.choices(legal.pile()).get(legal[1] as usize - 1).into()
    }

    /// Piles of this game as text, such as `[3][5]`.
    pub fn text(&self, numbers: &[u64]) -> String {
        piles_text(numbers, self.rule.width())
    }
}

impl PartialEq for RulePiles {
    fn eq(&self, other: &Self) -> bool {
        self.piles().eq(other.piles()) && self.rule.text() == other.rule.text()
    }
}

impl Eq for RulePiles {}

/// A search hashes many positions with one rule, so the rule's text is left out.
impl Hash for RulePiles {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.numbers.hash(state);
    }
}
