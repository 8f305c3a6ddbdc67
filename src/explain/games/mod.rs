//! Reasons, tips and mistakes in a game's own words.
//!
//! This is optional. A game that is not listed in [`explainer`] is explained by its Grundy values,
//! or by the fact that it was searched.

mod fibonacci;
mod grid;
mod heaps;
mod nim;
mod number_line;
mod staircase;
mod wythoff;

use super::mistake_kinds::Mistake;
use crate::games::AnyGame;
use crate::i18n::Message;
use crate::position::{Move, Position};
use crate::rules::MoveArgs;
use crate::solver::Strategy;

/// Explains one position of one game. Where a method returns `None`, the general wording is used.
pub trait Explainer {
    /// Why the position is won or lost. This is asked only while there is a move. If it speaks of
    /// one winning move, that must be the `named` one.
    fn reason(&self, _named: Option<Move>) -> Option<Message> {
        None
    }

    /// What `analyze` adds to the reason, in terms that a beginner has not met.
    fn textbook_note(&self) -> Option<Message> {
        None
    }

    /// What hint mode draws and the reason relies on, for a reader who has no board.
    fn picture_in_words(&self) -> Option<Message> {
        None
    }

    /// A sentence to put before the general reason for misère play.
    fn preface(&self) -> Option<Message> {
        None
    }

    /// The second tip towards the move `win`: where to look for it.
    fn where_to_look(&self, _win: MoveArgs) -> Option<Message> {
        None
    }

    /// The third tip towards the move `win`: how to work it out.
    fn how_to_find(&self, _win: MoveArgs) -> Option<Message> {
        None
    }

    /// What was wrong with a move that threw a win away.
    fn mistake(&self, _played: MoveArgs) -> Option<Mistake> {
        None
    }

    /// The rule that decides who wins, if the nim-sum does not in this position.
    fn nim_sum_exception(&self, _named: Option<Move>) -> Option<Message> {
        None
    }
}

/// For the games and sums that have no words of their own.
struct General;

impl Explainer for General {}

pub fn explainer<'a>(strategy: &'a Strategy, position: &'a Position) -> Box<dyn Explainer + 'a> {
    own_explainer(strategy, position).unwrap_or_else(|| Box::new(General))
}

fn own_explainer<'a>(
    strategy: &'a Strategy,
    position: &'a Position,
) -> Option<Box<dyn Explainer + 'a>> {
    let (solution, ending) = (strategy.solution()?, position.ending);
    Some(match position.single_game() {
        Some(AnyGame::Nim(game)) => {
            Box::new(nim::NimExplainer { game, bouton: solution.downcast_ref()? })
        }
        Some(AnyGame::NumberLine(line)) => {
            let losing = solution.downcast_ref()?;
            Box::new(number_line::NumberLineExplainer { line, losing, ending })
        }
        Some(AnyGame::Fibonacci(game)) => {
            Box::new(fibonacci::FibonacciExplainer { game, formula: solution.downcast_ref()? })
        }
        Some(AnyGame::Wythoff(_)) => Box::new(wythoff::WythoffExplainer { strategy, position }),
        Some(AnyGame::Grid(_)) => Box::new(grid::GridExplainer { strategy, position }),
        Some(AnyGame::Staircase(_)) => {
            Box::new(staircase::StaircaseExplainer { strategy, position })
        }
        _ => Box::new(heaps::HeapsExplainer::new(strategy, position)?),
    })
}
