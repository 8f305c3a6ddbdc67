//! The staircase's reasons, which have to say that only the odd stairs count.

use super::Explainer;
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::solver::Strategy;

pub struct StaircaseExplainer<'a> {
    pub strategy: &'a Strategy,
    pub position: &'a Position,
}

impl Explainer for StaircaseExplainer<'_> {
    fn reason(&self, _named: Option<Move>) -> Option<Message> {
        if self.position.ending.is_misere() {
            return None;
        }
        Some(msg!("staircase-why", sum = self.strategy.nim_sum(self.position)?))
    }

    fn preface(&self) -> Option<Message> {
        Some(msg!("staircase-only-odd"))
    }
}
