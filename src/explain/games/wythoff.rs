//! The reasons and tips of Wythoff's game, in terms of its losing pairs.

use super::Explainer;
use crate::explain::simplest_win::win_to_explain;
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::rules::MoveArgs;
use crate::solver::Strategy;

pub struct WythoffExplainer<'a> {
    pub strategy: &'a Strategy,
    pub position: &'a Position,
}

impl Explainer for WythoffExplainer<'_> {
    fn reason(&self, named: Option<Move>) -> Option<Message> {
        let &[a, b] = self.position.sizes() else { return None };
        Some(match win_to_explain(self.strategy, self.position, named) {
            Some(win) => msg!("wythoff-why-won", a = a - win.args[0], b = b - win.args[1]),
            None => msg!("wythoff-why-lost", a, b),
        })
    }

    fn where_to_look(&self, win: MoveArgs) -> Option<Message> {
        Some(match (win[0], win[1]) {
            (_, 0) => msg!("wythoff-tip-first"),
            (0, _) => msg!("wythoff-tip-second"),
            _ => msg!("wythoff-tip-both"),
        })
    }

    fn how_to_find(&self, _win: MoveArgs) -> Option<Message> {
        Some(msg!("wythoff-method", ending = self.position.ending))
    }
}
