//! Lets one game's theory be asked about a [`Part`].

use std::sync::Arc;

use super::{Listed, Part};
use crate::rules::{Numbers, Rules};
use crate::theory::{Formula, Found, Mistake, PileWorth, Values};
use crate::words::Message;

/// The game's own move for numbers that are known to be legal.
pub fn typed_move<G: Rules>(game: &G, legal: Numbers) -> G::Move {
    game.read_move(legal).expect("the move came from the rules")
}

fn typed<G: Listed>(part: &Part) -> &G {
    G::in_part(part).expect("a strategy is asked only about the game that it solved")
}

struct Erased<T: ?Sized>(Arc<T>);

pub fn erase_formula<G: Rules + Listed>(formula: Arc<dyn Formula<G>>) -> Arc<dyn Formula<Part>> {
    Arc::new(Erased(formula))
}

pub fn erase_values<G: Rules + Listed>(values: Arc<dyn Values<G>>) -> Arc<dyn Values<Part>> {
    Arc::new(Erased(values))
}

impl<G: Rules + Listed> Formula<Part> for Erased<dyn Formula<G>> {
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

    fn nim_sum_misleads(&self, part: &Part) -> bool {
        self.0.nim_sum_misleads(typed(part))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }

    fn effort(&self, part: &Part) -> u128 {
        self.0.effort(typed(part))
    }
}

impl<G: Rules + Listed> Values<Part> for Erased<dyn Values<G>> {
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

    fn reason(&self, part: &Part) -> Option<Message> {
        self.0.reason(typed(part))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }
}
