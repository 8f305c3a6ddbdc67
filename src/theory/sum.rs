//! Normal play by the Sprague-Grundy theorem: every part is worth a Nim heap, its Grundy value,
//! and the whole is lost exactly when the nim-sum of the values is 0.

use std::sync::Arc;

use super::budget::Budget;
use super::error::SolveError;
use super::formula::PileWorth;
use super::move_sink::MoveSink;
use crate::i18n::{Message, msg};
use crate::rules::{Board, Rules};

const STEPS_PER_MOVE_TRIED: u128 = 40;

pub fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

/// Gives, in numeric order, the moves that leave a state that `fits`.
pub fn find_by_trying<G: Rules>(game: &G, fits: impl Fn(&G) -> bool, sink: &mut MoveSink<G::Move>) {
    let mut moves: Vec<_> = game.moves().filter(|&each| fits(&game.after(each))).collect();
    moves.sort_unstable_by_key(|&each| game.write_move(each));
    moves.into_iter().for_each(|each| sink.push(each));
}

/// The Grundy values of one game, from a start to its end.
pub trait GrundyValues<G: Rules>: Send + Sync {
    /// What a pile adds to the game's value, if it counts.
    fn pile_value(&self, game: &G, pile: usize) -> Option<u64>;

    fn value(&self, game: &G) -> u64 {
        nim_sum((0..game.piles()).filter_map(|pile| self.pile_value(game, pile)))
    }

    /// Gives, in numeric order, the moves that XOR the game's value with `change`, which is not 0.
    /// That may well raise the value. The default tries every move.
    fn find_moves_that_xor(&self, game: &G, change: u64, sink: &mut MoveSink<G::Move>) {
        let wanted = self.value(game) ^ change;
        find_by_trying(game, |next| self.value(next) == wanted, sink);
    }

    /// A rough measure of [`Self::find_moves_that_xor`]. It decides how many moves the computer
    /// looks into, so seeded games rest on it, and it stays as it is when that gets quicker.
    fn effort(&self, game: &G) -> u128 {
        STEPS_PER_MOVE_TRIED * game.total_moves()
    }

    /// The steps that [`Self::find_moves_that_xor`] really takes.
    fn steps_to_count(&self, game: &G) -> u128 {
        self.effort(game)
    }

    /// Whether its piles are past a proved period. No number of those is refused.
    fn is_periodic(&self, _game: &G) -> bool {
        false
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
pub struct GrundySum<G: Rules>(pub Vec<Arc<dyn GrundyValues<G>>>);

impl<G: Rules> GrundySum<G> {
    fn part_values(&self, parts: &[G]) -> impl Iterator<Item = u64> {
        self.0.iter().zip(parts).map(|(values, part)| values.value(part))
    }

    pub fn value(&self, parts: &[G]) -> u64 {
        nim_sum(self.part_values(parts))
    }

    /// Gives every winning move in numeric order, each with the index of its part. `value` is that
    /// of the whole.
    pub fn find_wins(&self, parts: &[G], value: u64, sink: &mut MoveSink<(usize, G::Move)>) {
        for (index, (values, part)) in self.0.iter().zip(parts).enumerate() {
            if value == 0 || sink.has_enough() {
                return;
            }
            sink.convert(|win| (index, win), |sink| values.find_moves_that_xor(part, value, sink));
        }
    }

    /// The values of the parts, or of a lone game's piles that are not empty, and what those are.
    pub fn standing_values(&self, parts: &[G]) -> (Message, Vec<u64>)
    where
        G: Board,
    {
        let ([values], [game]) = (&self.0[..], parts) else {
            return ("part".into(), self.part_values(parts).collect());
        };
        let (shape, sizes) = (game.shape(), game.shape().sizes());
        let standing = (0..game.piles()).filter(|&pile| sizes.get(pile) != Some(&0));
        let mut standing =
            Vec::from_iter(standing.filter_map(|pile| values.pile_value(game, pile)));
        // All the piles that count may be empty.
        standing.resize(standing.len().max(1), 0);
        (shape.pile_kind().into(), standing)
    }

    pub fn reason(&self, parts: &[G]) -> Message
    where
        G: Board,
    {
        let own =
            if let ([values], [game]) = (&self.0[..], parts) { values.reason(game) } else { None };
        own.unwrap_or_else(|| {
            let (pile, values) = self.standing_values(parts);
            msg!(
                "why-values",
                pile,
                values = Message::some_of(&values, ", "),
                sum = self.value(parts)
            )
        })
    }

    pub fn pile_worth(&self) -> PileWorth {
        if let [values] = &self.0[..] { values.pile_worth() } else { PileWorth::Unknown }
    }

    pub fn effort(&self, parts: &[G]) -> u128 {
        self.0.iter().zip(parts).map(|(values, part)| values.effort(part)).sum()
    }

    pub fn steps_to_count(&self, parts: &[G]) -> u128 {
        self.0.iter().zip(parts).map(|(values, part)| values.steps_to_count(part)).sum()
    }

    /// Refuses parts whose winning moves would take too long to find.
    pub fn foresee_the_wins(&self, parts: &[G], budget: &Budget) -> Result<(), SolveError> {
        let unproved = self.0.iter().zip(parts).filter(|(values, part)| !values.is_periodic(part));
        budget.foresee(unproved.map(|(values, part)| values.steps_to_count(part)).sum(), 0)
    }
}
