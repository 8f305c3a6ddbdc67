//! The number line's reasons, tips and mistakes, in terms of its losing cells.

use super::Explainer;
use crate::explain::mistake_kinds::{Mistake, MistakeKind};
use crate::games::number_line::{LosingCells, NumberLine};
use crate::i18n::{Message, msg};
use crate::position::Move;
use crate::rules::{Ending, MoveArgs};

pub struct NumberLineExplainer<'a> {
    pub line: &'a NumberLine,
    pub losing: &'a LosingCells,
    pub ending: Ending,
}

impl NumberLineExplainer<'_> {
    /// Describes the losing cells from here to the finish, if there are at least three and they are
    /// evenly spaced.
    fn pattern(&self) -> Option<Message> {
        let Self { line, losing, .. } = self;
        let stride = line.step() + 1;
        // The count starts at 0, but nobody says it.
        let (first, from_first) = losing.first_from(line.at().max(1))?;
        let beyond = losing.first_from(line.finish() + 1).map_or(0, |(_, count)| count);
        let count = from_first - beyond;
        if count < 3 {
            return None;
        }
        // No two losing cells are closer than a stride. So they are evenly spaced exactly when the
        // last of them is where even spacing would put it.
        let last = first + (count - 1) * stride;
        if losing.first_from(last) != Some((last, beyond + 1)) {
            return None;
        }
        let cells = match count {
            3 | 4 => Message::all_of((0..count).map(|index| first + index * stride)),
            _ => msg!("count-series", first, second = first + stride, last),
        };
        Some(msg!("count-why-pattern", stride, cells))
    }
}

impl Explainer for NumberLineExplainer<'_> {
    fn reason(&self, _named: Option<Move>) -> Option<Message> {
        let at = self.line.at();
        Some(match self.losing.next_ahead(self.line) {
            Some(cell) if self.losing.contains(at) => msg!("count-why-too-far", at, cell),
            Some(cell) if cell == self.line.finish() => msg!("count-why-last", cell),
            Some(cell) => match self.losing.first_from(cell + 1) {
                // Losing cells are more than a step apart, so every reply leads to the same one.
                Some((next, _)) if next <= self.line.finish() => {
                    msg!("count-why-in-reach", cell, next)
                }
                _ => msg!("count-why-before-last", cell),
            },
            None => msg!("count-why-only-last", at),
        })
    }

    fn picture_in_words(&self) -> Option<Message> {
        self.pattern()
    }

    fn where_to_look(&self, _win: MoveArgs) -> Option<Message> {
        Some(msg!("count-tip", finish = self.line.finish(), ending = self.ending))
    }

    fn how_to_find(&self, _win: MoveArgs) -> Option<Message> {
        let (line, stride) = (self.line, self.line.step() + 1);
        Some(if line.blocked().count_to(line.finish()) == line.blocked().count_to(line.at()) {
            msg!("count-method", stride)
        } else {
            msg!("count-method-blocked", stride)
        })
    }

    fn mistake(&self, played: MoveArgs) -> Option<Mistake> {
        let (said, target) = (played[0], self.losing.in_reach(self.line)?);
        let wins_unblocked = LosingCells::new(&self.line.unblocked(), self.ending).contains(said);
        let (kind, message) = if wins_unblocked {
            (MistakeKind::IgnoredBlocked, msg!("count-mistake-blocked", said, target))
        } else if said < target {
            (MistakeKind::MissedTarget, msg!("count-mistake-short", target))
        } else {
            (MistakeKind::MissedTarget, msg!("count-mistake-past", target))
        };
        Some(Mistake { kind, message })
    }
}
