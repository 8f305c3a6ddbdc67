//! Names what was wrong with a move.

use super::judged::Replay;
use super::moves::Move;
use super::state::Position;
use super::strategy::Strategy;
use crate::i18n::{Message, msg};
use crate::rules::{Ending, Shape};
use crate::theory::{Mistake, MistakeKind};

/// More sizes than this are not compared at a glance.
const MOST_SIZES_NAMED: usize = 4;

impl Replay<'_> {
    /// `None` unless the move that led to `after` threw a win away. In misère play `normal` is
    /// asked for the strategy of the same start when the last move wins.
    pub fn mistake<'a>(
        &self,
        played: Move,
        after: &Self,
        normal: impl FnOnce() -> Option<&'a Strategy>,
    ) -> Option<Mistake> {
        let (position, next) = (self.position(), after.position());
        if !self.is_won() || !after.is_won() {
            return None;
        }
        if next.is_over() {
            return Some(Mistake {
                cause: MistakeKind::NormalRule,
                words: msg!("why-mistake-last-move"),
            });
        }
        let own = self
            .strategy
            .formula(position)
            .and_then(|(formula, game)| formula.mistake(game, played.numbers))
            .unwrap_or_else(|| Mistake {
                cause: MistakeKind::Other,
                words: self.what_was_left(played, after),
            });
        let would_win = |normal: &Strategy| !normal.is_won(&next.with_ending(Ending::Normal));
        if position.ending.is_misere() && normal().is_some_and(would_win) {
            let words = Message::sentences([msg!("why-mistake-normal-rule"), own.words]);
            return Some(Mistake { cause: MistakeKind::NormalRule, words });
        }
        Some(own)
    }

    /// Compares it with a winning move, in the same pile if that has one.
    fn what_was_left(&self, played: Move, after: &Self) -> Message {
        let position = self.position();
        let sizes = |position: &Position| {
            let sizes = position.shape().and_then(Shape::piles)?.sizes;
            (sizes.len() <= MOST_SIZES_NAMED).then(|| Message::joined(sizes.iter().copied(), " "))
        };
        let by_sizes = sizes(after.position()).and_then(|left| {
            let wins = self.strategy.wins_in_every_pile(position).listed;
            let near = wins.iter().find(|&&win| position.pile_of(win) == position.pile_of(played));
            let wanted = sizes(&position.after(*near.or(wins.first())?))?;
            Some(msg!("why-mistake-sizes", left, wanted))
        });
        let by_value = || {
            let rule =
                [position, after.position()].map(|it| self.strategy.instead_of_the_nim_sum(it));
            match rule.into_iter().flatten().next() {
                Some(rule) => Some(Message::sentences([msg!("why-mistake-other"), rule])),
                None => after.nim_sum().map(|sum| msg!("why-mistake-nim-sum", sum)),
            }
        };
        by_sizes.or_else(by_value).unwrap_or_else(|| msg!("why-mistake-other"))
    }
}
