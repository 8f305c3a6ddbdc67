//! Lets one game's theory be asked about a [`Part`].

use std::marker::PhantomData;
use std::sync::Arc;

use super::{Listed, Part};
use crate::rules::{Numbers, Rules};
use crate::theory::{Formula, Found, Mistake, PileWorth, Tame, Values, Worth};
use crate::words::Message;

/// The game's own move for numbers that are known to be legal.
pub fn typed_move<G: Rules>(game: &G, legal: Numbers) -> G::Move {
    game.read_move(legal).expect("the move came from the rules")
}

fn typed<G: Listed>(part: &Part) -> &G {
    G::in_part(part).expect("a strategy is asked only about the game that it solved")
}

/// Holds some theory `T` of the game `G`.
struct Erased<G, T: ?Sized>(Arc<T>, PhantomData<fn(G)>);

pub fn erase_formula<G: Rules + Listed>(formula: Arc<dyn Formula<G>>) -> Arc<dyn Formula<Part>> {
    Arc::new(Erased::<G, _>(formula, PhantomData))
}

pub fn erase_values<G: Rules + Listed>(values: Arc<dyn Values<G>>) -> Arc<dyn Values<Part>> {
    Arc::new(Erased::<G, _>(values, PhantomData))
}

pub fn erase_tame<G: Rules + Listed>(values: Arc<dyn Tame<G>>) -> Arc<dyn Tame<Part>> {
    Arc::new(Erased::<G, _>(values, PhantomData))
}

impl<G: Rules + Listed> Formula<Part> for Erased<G, dyn Formula<G>> {
    fn is_won(&self, part: &Part) -> bool {
        self.0.is_won(typed(part))
    }

    fn find_wins(&self, part: &Part, found: &mut Found<Numbers>) {
        let game: &G = typed(part);
        found.convert(|win| game.write_move(win), |found| self.0.find_wins(game, found));
    }

    fn reason(&self, part: &Part) -> Message {
        self.0.reason(typed(part))
    }

    fn picture_in_words(&self, part: &Part) -> Option<Message> {
        self.0.picture_in_words(typed(part))
    }

    fn where_to_look(&self, part: &Part, win: Numbers) -> Option<Message> {
        self.0.where_to_look(typed(part), typed_move(typed::<G>(part), win))
    }

    fn method(&self, part: &Part, win: Numbers) -> Option<Message> {
        self.0.method(typed(part), typed_move(typed::<G>(part), win))
    }

    fn mistake(&self, part: &Part, played: Numbers) -> Option<Mistake> {
        self.0.mistake(typed(part), typed_move(typed::<G>(part), played))
    }

    fn trap(&self, part: &Part) -> Option<Numbers> {
        let game: &G = typed(part);
        Some(game.write_move(self.0.trap(game)?))
    }

    fn moves_left(&self, part: &Part) -> Option<u128> {
        self.0.moves_left(typed(part))
    }

    fn quickest_wins(&self, part: &Part) -> Option<Vec<Numbers>> {
        let game: &G = typed(part);
        Some(self.0.quickest_wins(game)?.into_iter().map(|win| game.write_move(win)).collect())
    }

    fn pile_value(&self, part: &Part, pile: usize) -> Option<u64> {
        self.0.pile_value(typed(part), pile)
    }

    fn nim_sum(&self, part: &Part) -> Option<u64> {
        self.0.nim_sum(typed(part))
    }

    fn instead_of_the_nim_sum(&self, part: &Part) -> Option<Message> {
        self.0.instead_of_the_nim_sum(typed(part))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }

    fn effort(&self, part: &Part) -> u128 {
        self.0.effort(typed(part))
    }
}

impl<G: Rules + Listed, T: Values<G> + ?Sized> Values<Part> for Erased<G, T> {
    fn pile_value(&self, part: &Part, pile: usize) -> Option<u64> {
        self.0.pile_value(typed(part), pile)
    }

    fn value(&self, part: &Part) -> u64 {
        self.0.value(typed(part))
    }

    fn find_moves_that_xor(&self, part: &Part, change: u64, found: &mut Found<Numbers>) {
        let game: &G = typed(part);
        found.convert(
            |win| game.write_move(win),
            |found| self.0.find_moves_that_xor(game, change, found),
        );
    }

    fn effort(&self, part: &Part) -> u128 {
        self.0.effort(typed(part))
    }

    fn steps_to_count(&self, part: &Part) -> u128 {
        self.0.steps_to_count(typed(part))
    }

    fn is_periodic(&self, part: &Part) -> bool {
        self.0.is_periodic(typed(part))
    }

    fn reason(&self, part: &Part) -> Option<Message> {
        self.0.reason(typed(part))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }
}

impl<G: Rules + Listed> Tame<Part> for Erased<G, dyn Tame<G>> {
    fn worth(&self, part: &Part) -> Worth {
        self.0.worth(typed(part))
    }

    fn find_moves_to_misere_value(&self, part: &Part, wanted: u64, found: &mut Found<Numbers>) {
        let game: &G = typed(part);
        found.convert(
            |win| game.write_move(win),
            |found| self.0.find_moves_to_misere_value(game, wanted, found),
        );
    }

    fn preface(&self) -> Option<Message> {
        self.0.preface()
    }
}
