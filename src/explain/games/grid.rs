//! The grid's reasons, tips and mistakes, in terms of the losing cells in reach.

use super::Explainer;
use crate::explain::mistake_kinds::{Mistake, MistakeKind};
use crate::i18n::{Message, msg};
use crate::position::{Move, Position};
use crate::rules::MoveArgs;
use crate::solver::Strategy;

pub struct GridExplainer<'a> {
    pub strategy: &'a Strategy,
    pub position: &'a Position,
}

impl Explainer for GridExplainer<'_> {
    fn reason(&self, _named: Option<Move>) -> Option<Message> {
        let wins = self.strategy.wins(self.position, 1);
        let Some(&win) = wins.listed.first() else {
            let at = self.position.chessboard()?.at;
            return Some(msg!("grid-why-none-in-reach", row = at.first, column = at.second?));
        };
        let (row, column) = (win.args[0], win.args[1]);
        Some(if wins.count > 1 {
            // A hint may suggest any of the winning moves, so the reason must not name one.
            msg!("grid-why-several", cells = wins.count)
        } else if self.position.after(win).is_over() {
            msg!("grid-why-last", row, column)
        } else {
            msg!("grid-why-in-reach", row, column)
        })
    }

    /// Names the move's row or its column, whichever has more moves and so gives less away.
    fn where_to_look(&self, win: MoveArgs) -> Option<Message> {
        let [in_row, in_column] = [0, 1]
            .map(|axis| self.position.moves().filter(|each| each.args[axis] == win[axis]).count());
        Some(if in_row >= in_column {
            msg!("grid-tip-row", row = win[0])
        } else {
            msg!("grid-tip-column", column = win[1])
        })
    }

    fn how_to_find(&self, _win: MoveArgs) -> Option<Message> {
        Some(msg!("grid-method", ending = self.position.ending))
    }

    fn mistake(&self, played: MoveArgs) -> Option<Mistake> {
        let first_win = |position| Some(self.strategy.first_wins(position, 1).first()?.args);
        let next = self.position.after(self.position.move_in(0, played));
        let (reply, right) = (first_win(&next)?, first_win(self.position)?);
        let (row, column, right_row, right_column) = (reply[0], reply[1], right[0], right[1]);
        let message = msg!("grid-mistake", row, column, right_row, right_column);
        Some(Mistake { kind: MistakeKind::Other, message })
    }
}
