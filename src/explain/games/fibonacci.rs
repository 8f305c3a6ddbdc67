//! Fibonacci Nim's reasons and tips, in terms of the Fibonacci numbers that add up to the heap.

use super::Explainer;
use crate::games::fibonacci::{Fibonacci, Zeckendorf};
use crate::i18n::{Message, msg};
use crate::position::Move;
use crate::rules::MoveArgs;
use crate::theory::{Formula, Outcome};

/// A reason lists this many terms before the smallest. If there are more, it gives only the
/// largest.
const MAX_TERMS_NAMED: usize = 4;

pub struct FibonacciExplainer<'a> {
    pub game: &'a Fibonacci,
    pub formula: &'a Zeckendorf,
}

impl Explainer for FibonacciExplainer<'_> {
    fn reason(&self, named: Option<Move>) -> Option<Message> {
        let (ending, outcome) =
            (self.formula.0, Outcome::win_if(self.formula.is_won(self.game)).id());
        Some(match self.formula.terms(self.game)[..] {
            [] => msg!("fibonacci-why-one-stone"),
            [term] => msg!("fibonacci-why-one-term", ending, term, outcome),
            [ref larger @ .., smallest] => {
                let larger = match larger.len() {
                    ..=MAX_TERMS_NAMED => Message::first_few(larger, " + "),
                    _ => format!("{} + ...", larger[0]).into(),
                };
                match named.map(|win| win.args[0]) {
                    Some(take) if take != smallest => {
                        msg!("fibonacci-why-several-terms", ending, larger, smallest, take)
                    }
                    _ => msg!("fibonacci-why-terms", ending, larger, smallest, outcome),
                }
            }
        })
    }

    fn where_to_look(&self, _win: MoveArgs) -> Option<Message> {
        Some(msg!("fibonacci-tip", ending = self.formula.0))
    }

    fn how_to_find(&self, _win: MoveArgs) -> Option<Message> {
        Some(msg!("fibonacci-method"))
    }
}
