//! Lets one game's theory be asked about a [`AnyGame`].

use std::marker::PhantomData;
use std::sync::Arc;

use super::{AnyGame, Listed};
use crate::i18n::Message;
use crate::rules::{MoveArgs, Rules};
use crate::theory::{Formula, GrundyValues, Mistake, MoveSink, PileWorth, TameValue, TameValues};

/// The game's own move for numbers that are known to be legal.
pub fn typed_move<G: Rules>(game: &G, legal: MoveArgs) -> G::Move {
    game.read_move(legal).expect("the move came from the rules")
}

fn typed<G: Listed>(part: &AnyGame) -> &G {
    G::in_part(part).expect("a strategy is asked only about the game that it solved")
}

/// Holds some theory `T` of the game `G`.
struct Erased<G, T: ?Sized>(Arc<T>, PhantomData<fn(G)>);

pub fn erase_formula<G: Rules + Listed>(formula: Arc<dyn Formula<G>>) -> Arc<dyn Formula<AnyGame>> {
    Arc::new(Erased::<G, _>(formula, PhantomData))
}

pub fn erase_values<G: Rules + Listed>(
    values: Arc<dyn GrundyValues<G>>,
) -> Arc<dyn GrundyValues<AnyGame>> {
    Arc::new(Erased::<G, _>(values, PhantomData))
}

pub fn erase_tame<G: Rules + Listed>(
    values: Arc<dyn TameValues<G>>,
) -> Arc<dyn TameValues<AnyGame>> {
    Arc::new(Erased::<G, _>(values, PhantomData))
}

impl<G: Rules + Listed> Formula<AnyGame> for Erased<G, dyn Formula<G>> {
    fn is_won(&self, part: &AnyGame) -> bool {
        self.0.is_won(typed(part))
    }

    fn find_wins(&self, part: &AnyGame, sink: &mut MoveSink<MoveArgs>) {
        let game: &G = typed(part);
        sink.convert(|win| game.write_move(win), |sink| self.0.find_wins(game, sink));
    }

    fn reason(&self, part: &AnyGame) -> Message {
        self.0.reason(typed(part))
    }

    fn picture_in_words(&self, part: &AnyGame) -> Option<Message> {
        self.0.picture_in_words(typed(part))
    }

    fn where_to_look(&self, part: &AnyGame, win: MoveArgs) -> Option<Message> {
        self.0.where_to_look(typed(part), typed_move(typed::<G>(part), win))
    }

    fn method(&self, part: &AnyGame, win: MoveArgs) -> Option<Message> {
        self.0.method(typed(part), typed_move(typed::<G>(part), win))
    }

    fn mistake(&self, part: &AnyGame, played: MoveArgs) -> Option<Mistake> {
        self.0.mistake(typed(part), typed_move(typed::<G>(part), played))
    }

    fn trap(&self, part: &AnyGame) -> Option<MoveArgs> {
        let game: &G = typed(part);
        Some(game.write_move(self.0.trap(game)?))
    }

    fn moves_left(&self, part: &AnyGame) -> Option<u128> {
        self.0.moves_left(typed(part))
    }

    fn quickest_wins(&self, part: &AnyGame) -> Option<Vec<MoveArgs>> {
        let game: &G = typed(part);
        Some(self.0.quickest_wins(game)?.into_iter().map(|win| game.write_move(win)).collect())
    }

    fn pile_value(&self, part: &AnyGame, pile: usize) -> Option<u64> {
        self.0.pile_value(typed(part), pile)
    }

    fn nim_sum(&self, part: &AnyGame) -> Option<u64> {
        self.0.nim_sum(typed(part))
    }

    fn instead_of_the_nim_sum(&self, part: &AnyGame) -> Option<Message> {
        self.0.instead_of_the_nim_sum(typed(part))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }

    fn effort(&self, part: &AnyGame) -> u128 {
        self.0.effort(typed(part))
    }
}

impl<G: Rules + Listed, T: GrundyValues<G> + ?Sized> GrundyValues<AnyGame> for Erased<G, T> {
    fn pile_value(&self, part: &AnyGame, pile: usize) -> Option<u64> {
        self.0.pile_value(typed(part), pile)
    }

    fn value(&self, part: &AnyGame) -> u64 {
        self.0.value(typed(part))
    }

    fn find_moves_that_xor(&self, part: &AnyGame, change: u64, sink: &mut MoveSink<MoveArgs>) {
        let game: &G = typed(part);
        sink.convert(
            |win| game.write_move(win),
            |sink| self.0.find_moves_that_xor(game, change, sink),
        );
    }

    fn effort(&self, part: &AnyGame) -> u128 {
        self.0.effort(typed(part))
    }

    fn steps_to_count(&self, part: &AnyGame) -> u128 {
        self.0.steps_to_count(typed(part))
    }

    fn is_periodic(&self, part: &AnyGame) -> bool {
        self.0.is_periodic(typed(part))
    }

    fn reason(&self, part: &AnyGame) -> Option<Message> {
        self.0.reason(typed(part))
    }

    fn pile_worth(&self) -> PileWorth {
        self.0.pile_worth()
    }
}

impl<G: Rules + Listed> TameValues<AnyGame> for Erased<G, dyn TameValues<G>> {
    fn worth(&self, part: &AnyGame) -> TameValue {
        self.0.worth(typed(part))
    }

    fn find_moves_to_misere_value(
        &self,
        part: &AnyGame,
        wanted: u64,
        sink: &mut MoveSink<MoveArgs>,
    ) {
        let game: &G = typed(part);
        sink.convert(
            |win| game.write_move(win),
            |sink| self.0.find_moves_to_misere_value(game, wanted, sink),
        );
    }

    fn preface(&self) -> Option<Message> {
        self.0.preface()
    }
}
