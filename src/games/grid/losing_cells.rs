//! A grid played alone, by its losing cells, and what a coach says of it.

use std::sync::Arc;

use super::rules::GridGame;
use super::spec::Square;
use super::values::CellValues;
use crate::i18n::{Message, msg};
use crate::rules::{Ending, Rules};
use crate::theory::{Formula, Mistake, MistakeKind, MoveSink};

const STEPS_PER_LANDING: u128 = 40;

pub struct LosingCells {
    pub ending: Ending,
    pub values: Arc<CellValues>,
}

impl LosingCells {
    fn contains(&self, game: &GridGame, square: Square) -> bool {
        self.values.at(game.spec.index(square)) == Some(0)
    }

    fn in_reach(&self, game: &GridGame) -> impl Iterator<Item = Square> {
        game.landings().iter().copied().filter(|&to| self.contains(game, to))
    }
}

impl Formula<GridGame> for LosingCells {
    fn is_won(&self, game: &GridGame) -> bool {
        !self.contains(game, game.at)
    }

    fn find_wins(&self, game: &GridGame, sink: &mut MoveSink<Square>) {
        self.in_reach(game).for_each(|to| sink.push(to));
    }

    fn reason(&self, game: &GridGame) -> Message {
        let mut wins = self.in_reach(game);
        let (win, others) = (wins.next(), wins.count());
        let [row, column] = win.unwrap_or(game.at).numbers();
        match win {
            // A hint may choose any of them, and the reason must not name another.
            Some(_) if others > 0 => msg!("grid-why-several", cells = others + 1),
            Some(to) if game.after(to).has_move() => msg!("grid-why-in-reach", row, column),
            Some(_) => msg!("grid-why-last", row, column),
            None => msg!("grid-why-none-in-reach", row, column),
        }
    }

    fn where_to_look(&self, game: &GridGame, win: Square) -> Option<Message> {
        let [row, column] = win.numbers();
        // Name the line that leaves more to find.
        let count = |is_alike: fn(Square, Square) -> bool| {
            game.landings().iter().filter(|&&to| is_alike(to, win)).count()
        };
        Some(match count(|a, b| a.row == b.row) >= count(|a, b| a.column == b.column) {
            true => msg!("grid-tip-row", row),
            false => msg!("grid-tip-column", column),
        })
    }

    fn method(&self, _game: &GridGame, _win: Square) -> Option<Message> {
        Some(msg!("grid-method", ending = self.ending))
    }

    fn mistake(&self, game: &GridGame, played: Square) -> Option<Mistake> {
        let [row, column] = self.in_reach(&game.after(played)).next()?.numbers();
        let [right_row, right_column] = self.in_reach(game).next()?.numbers();
        let words = msg!("grid-mistake", row, column, right_row, right_column);
        Some(Mistake { cause: MistakeKind::Other, words })
    }

    fn effort(&self, game: &GridGame) -> u128 {
        STEPS_PER_LANDING * game.total_moves()
    }
}
