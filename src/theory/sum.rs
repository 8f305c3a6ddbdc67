//! Normal play by the Sprague-Grundy theorem: every part is worth a Nim heap, its Grundy value,
//! and the whole is lost exactly when the nim-sum of the values is 0.

use std::sync::Arc;

use super::formula::PileWorth;
use super::found::Found;
use crate::rules::{Board, Rules};
use crate::words::{Message, msg};

const STEPS_PER_MOVE_TRIED: u128 = 40;

pub fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

/// The Grundy values of one game, from a start to its end.
pub trait Values<G: Rules>: Send + Sync {
    /// What a pile adds to the game's value, if it counts.
    fn pile_value(&self, game: &G, pile: usize) -> Option<u64>;

    fn value(&self, game: &G) -> u64 {
        nim_sum((0..game.piles()).filter_map(|pile| self.pile_value(game, pile)))
    }

    /// Gives, in numeric order, the moves that XOR the game's value with `change`, which is not 0.
    /// That may well raise the value. The default tries every move.
    fn find_moves_that_xor(&self, game: &G, change: u64, found: &mut Found<G::Move>) {
        let wanted = self.value(game) ^ change;
        let fits = |&each: &G::Move| self.value(&game.after(each)) == wanted;
        let mut moves: Vec<_> = game.moves().filter(fits).collect();
        moves.sort_unstable_by_key(|&each| game.write_move(each));
        moves.into_iter().for_each(|each| found.push(each));
    }

    /// Roughly how many steps [`Self::find_moves_that_xor`] takes.
    fn effort(&self, game: &G) -> u128 {
        STEPS_PER_MOVE_TRIED * game.total_moves()
    }

    /// A better reason than the nim-sum of its piles' values, when the game is played alone.
    fn reason(&self, _game: &G) -> Option<Message> {
        None
    }

    fn pile_worth(&self) -> PileWorth {
        PileWorth::Unknown
    }
}

/// The values of each part of a position, in order. A game alone is a sum of one part.
pub struct Sum<G: Rules>(pub Vec<Arc<dyn Values<G>>>);

impl<G: Rules> Sum<G> {
    fn part_values(&self, parts: &[G]) -> impl Iterator<Item = u64> {
        self.0.iter().zip(parts).map(|(values, part)| values.value(part))
    }

    pub fn value(&self, parts: &[G]) -> u64 {
        nim_sum(self.part_values(parts))
    }

    /// Gives every winning move in numeric order, each with the index of its part. `value` is that
    /// of the whole.
    pub fn find_wins(&self, parts: &[G], value: u64, found: &mut Found<(usize, G::Move)>) {
        for (index, (values, part)) in self.0.iter().zip(parts).enumerate() {
            if value == 0 || found.has_enough() {
                return;
            }
            found.convert(
                |win| (index, win),
                |found| values.find_moves_that_xor(part, value, found),
            );
        }
    }

    pub fn reason(&self, parts: &[G]) -> Message
    where
        G: Board,
    {
        let why = |pile: Message, values: Vec<u64>| {
            msg!(
                "why-values",
                pile,
                values = Message::some_of(&values, ", "),
                sum = self.value(parts)
            )
        };
        let ([values], [game]) = (&self.0[..], parts) else {
            return why("part".into(), self.part_values(parts).collect());
        };
        values.reason(game).unwrap_or_else(|| {
            let (shape, sizes) = (game.shape(), game.shape().sizes());
            let standing = (0..game.piles()).filter(|&pile| sizes.get(pile) != Some(&0));
            why(
                shape.pile_kind().into(),
                standing.filter_map(|pile| values.pile_value(game, pile)).collect(),
            )
        })
    }

    pub fn pile_worth(&self) -> PileWorth {
        if let [values] = &self.0[..] { values.pile_worth() } else { PileWorth::Unknown }
    }

    pub fn effort(&self, parts: &[G]) -> u128 {
        self.0.iter().zip(parts).map(|(values, part)| values.effort(part)).sum()
    }
}
