//! What a strategy shows of its reasons: a sentence, and the values that hint mode draws.

use super::method::Method;
use super::moves::PileId;
use super::state::Position;
use super::strategy::Strategy;
use crate::i18n::{Message, msg};
use crate::rules::PileKind;
use crate::theory::{PileWorth, fit_in_groups, searched_reason};

impl Strategy {
    /// Why the position is won or lost, in a sentence or two.
    pub fn why(&self, position: &Position) -> Message {
        let picture =
            self.formula(position).and_then(|(formula, game)| formula.picture_in_words(game));
        Message::sentences(picture.into_iter().chain([self.why_under_the_picture(position)]))
    }

    /// The same, for a reader who has hint mode's board in view.
    pub fn why_under_the_picture(&self, position: &Position) -> Message {
        match &self.method {
            _ if position.is_over() => msg!("why-over", ending = position.ending),
            Method::Formula(formula) => formula.reason(position.part(0)),
            Method::Values(sum) => sum.reason(position.parts()),
            Method::Misere(theory) => theory.reason(position.parts()),
            Method::Search => searched_reason(self.outcome(position)),
        }
    }

    /// What a pile adds to the nim-sum, if it counts.
    pub fn pile_value(&self, position: &Position, PileId { part, pile }: PileId) -> Option<u64> {
        match &self.method {
            Method::Formula(formula) => formula.pile_value(position.part(part), pile),
            Method::Values(sum) => sum.0[part].pile_value(position.part(part), pile),
            Method::Misere(theory) => theory.pile_value(position.parts(), part, pile),
            Method::Search => None,
        }
    }

    /// The nim-sum of the piles' values, where the method rests on one.
    pub fn nim_sum(&self, position: &Position) -> Option<u64> {
        match &self.method {
            Method::Formula(formula) => formula.nim_sum(position.part(0)),
            Method::Values(sum) => Some(sum.value(position.parts())),
            Method::Misere(theory) => theory.nim_sum(position.parts()),
            Method::Search => None,
        }
    }

    /// What counts here, if that nim-sum would point the wrong way.
    pub fn instead_of_the_nim_sum(&self, position: &Position) -> Option<Message> {
        match &self.method {
            Method::Formula(formula) => formula.instead_of_the_nim_sum(position.part(0)),
            Method::Misere(theory) => theory.instead_of_the_nim_sum(position.parts()),
            Method::Values(_) | Method::Search => None,
        }
    }

    pub fn nim_sum_misleads(&self, position: &Position) -> bool {
        self.instead_of_the_nim_sum(position).is_some()
    }

    /// Whether the position is heaps that are each worth their size, and nothing else.
    pub fn is_nim(&self, position: &Position) -> bool {
        self.pile_worth() == PileWorth::Size && position.pile_kind() == PileKind::Heap
    }

    /// Whether it is Nim that is best explained by its groups: two heaps need none, and large ones
    /// have too many.
    pub fn rests_on_groups(&self, position: &Position) -> bool {
        self.is_nim(position) && position.sizes().len() > 2 && fit_in_groups(position.sizes())
    }

    pub fn pile_worth(&self) -> PileWorth {
        match &self.method {
            Method::Formula(formula) => formula.pile_worth(),
            Method::Values(sum) => sum.pile_worth(),
            Method::Misere(theory) => theory.pile_worth(),
            Method::Search => PileWorth::Unknown,
        }
    }
}
