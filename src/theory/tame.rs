//! Misère play on tame games, alone or in sums, by the [`TameValue`] of each part.

use std::sync::Arc;

use super::formula::PileWorth;
use super::misere::MisereTheory;
use super::move_sink::MoveSink;
use super::sum::{GrundySum, GrundyValues, find_by_trying};
use super::tame_value::{TameValue, Target};
use crate::i18n::{Message, msg};
use crate::rules::{Board, Rules};

/// Both values of one game, from a start to its end.
pub trait TameValues<G: Rules>: GrundyValues<G> {
    fn worth(&self, game: &G) -> TameValue;

    /// Gives, in numeric order, the moves that leave the misère value `wanted`, which is 0 or 1.
    /// The default tries every move.
    fn find_moves_to_misere_value(&self, game: &G, wanted: u64, sink: &mut MoveSink<G::Move>) {
        find_by_trying(game, |next| self.worth(next).misere_value() == wanted, sink);
    }

    /// What must be said before its piles' values are listed, when the game is played alone.
    fn preface(&self) -> Option<Message> {
        None
    }
}

pub struct TameSum<G: Rules> {
    tame: Vec<Arc<dyn TameValues<G>>>,
    /// The same parts in normal play.
    sum: GrundySum<G>,
}

/// How near the end is, where misère play differs.
#[derive(PartialEq)]
enum Stage {
    Middle,
    /// The first winning move leaves only swaps.
    Turning,
    /// Every part is a swap.
    Ending,
}

impl<G: Board> TameSum<G> {
    pub fn new(tame: Vec<Arc<dyn TameValues<G>>>) -> Self {
        Self { sum: GrundySum(tame.iter().map(|part| part.clone() as _).collect()), tame }
    }

    fn worths(&self, parts: &[G]) -> impl Iterator<Item = TameValue> + Clone {
        self.tame.iter().zip(parts).map(|(tame, part)| tame.worth(part))
    }

    fn stage(&self, parts: &[G]) -> Stage {
        let unswapped = self.worths(parts).enumerate().filter(|(_, worth)| !worth.is_swap);
        let index = match unswapped.take(2).collect::<Vec<_>>()[..] {
            [] => return Stage::Ending,
            [(index, _)] => index,
            _ => return Stage::Middle,
        };
        let leaves_swaps = |(part, win): (usize, G::Move)| {
            part == index && self.tame[part].worth(&parts[part].after(win)).is_swap
        };
        let win = MoveSink::first(|sink| self.find_wins(parts, sink));
        if win.is_some_and(leaves_swaps) { Stage::Turning } else { Stage::Middle }
    }
}

impl<G: Board> MisereTheory<G> for TameSum<G> {
    fn is_won(&self, parts: &[G]) -> bool {
        TameValue::total(self.worths(parts)).misere_value() != 0
    }

    fn find_wins(&self, parts: &[G], sink: &mut MoveSink<(usize, G::Move)>) {
        let worths: Vec<_> = self.worths(parts).collect();
        for (index, goal) in Target::in_each(worths.iter().copied(), 0) {
            let (tame, part) = (&self.tame[index], &parts[index]);
            sink.convert(
                |win| (index, win),
                |sink| match goal {
                    Target::Value(value) => {
                        tame.find_moves_that_xor(part, value ^ worths[index].value, sink)
                    }
                    Target::MisereValue(value) => {
                        tame.find_moves_to_misere_value(part, value, sink)
                    }
                },
            );
            if sink.has_enough() {
                return;
            }
        }
    }

    fn reason(&self, parts: &[G]) -> Message {
        let (sum, (pile, all)) = (self.sum.value(parts), self.sum.standing_values(parts));
        let (count, values) = (all.len(), Message::some_of(&all, ", "));
        let reason = match self.stage(parts) {
            Stage::Ending => msg!("why-tame-ending", pile, count, values, sum),
            Stage::Turning => msg!("why-tame-turning", pile, count, values),
            Stage::Middle if all.iter().all(|&value| value <= 1) => {
                msg!("why-tame-not-yet", pile, count, values, sum)
            }
            Stage::Middle => msg!("why-tame-middle", pile, count, values, sum),
        };
        let preface = if let [tame] = &self.tame[..] { tame.preface() } else { None };
        Message::sentences(preface.into_iter().chain([reason]))
    }

    fn pile_value(&self, parts: &[G], part: usize, pile: usize) -> Option<u64> {
        self.tame[part].pile_value(&parts[part], pile)
    }

    fn nim_sum(&self, parts: &[G]) -> Option<u64> {
        Some(self.sum.value(parts))
    }

    fn instead_of_the_nim_sum(&self, parts: &[G]) -> Option<Message> {
        (self.stage(parts) != Stage::Middle).then(|| msg!("why-tame-rule"))
    }

    fn pile_worth(&self) -> PileWorth {
        self.sum.pile_worth()
    }

    fn effort(&self, parts: &[G]) -> u128 {
        self.sum.effort(parts)
    }

    fn sum(&self) -> Option<&GrundySum<G>> {
        Some(&self.sum)
    }
}
