//! Lets the solution of one game be asked about an [`AnyGame`]. This file only converts types: no
//! move is chosen here.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use super::AnyGame;
use crate::rules::{Ending, MoveArgs, Rules};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, MoveSink, OwnFormula, Solvable, SolveError,
    Solved, TableSpec, Tally, TameValue, TameValues,
};

impl Solvable for AnyGame {
    fn grundy_values(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<dyn GrundyValues<Self>> {
        with_game!(self, game => Ok(adapt(game, game.grundy_values(cache, budget)?)))
    }

    fn table_spec(&self) -> TableSpec {
        with_game!(self, game => game.table_spec())
    }

    fn formula(&self, ending: Ending, cache: &mut Cache, budget: &mut Budget) -> OwnFormula<Self> {
        with_game!(self, game => {
            Some(game.formula(ending, cache, budget)?.map(|formula| adapt(game, formula) as _))
        })
    }

    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        with_game!(self, game => {
            Ok(game.tame_values(cache, budget)?.map(|values| adapt(game, values) as _))
        })
    }

    fn misere_rule(&self, cache: &mut Cache, budget: &mut Budget) -> OwnFormula<Self> {
        with_game!(self, game => {
            Some(game.misere_rule(cache, budget)?.map(|rule| adapt(game, rule) as _))
        })
    }

    fn prepare_search(&self, cache: &mut Cache, budget: &mut Budget) -> Result<(), SolveError> {
        with_game!(self, game => game.prepare_search(cache, budget))
    }

    fn min_positions(&self) -> f64 {
        with_game!(self, game => game.min_positions())
    }

    fn min_search(&self) -> Tally {
        with_game!(self, game => game.min_search())
    }

    fn is_value_quick(&self) -> bool {
        with_game!(self, game => game.is_value_quick())
    }
}

/// Wraps a solution `S` of the game `G`, and converts each [`AnyGame`] to a `G` for it.
struct Adapter<G, S: ?Sized>(Arc<S>, PhantomData<fn(G)>);

/// The game is passed only to tell the compiler what `G` is.
fn adapt<G, S: ?Sized>(_game: &G, solution: Arc<S>) -> Arc<Adapter<G, S>> {
    Arc::new(Adapter(solution, PhantomData))
}

/// Writes methods of [`Adapter`] that convert the game and call the wrapped solution.
macro_rules! forward {
    ($(fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)+) => {$(
        fn $name(&self, game: &AnyGame $(, $arg: $type)*) $(-> $result)? {
            let game = game.downcast::<G>().expect("a strategy is asked only about its own game");
            self.0.$name(game $(, $arg)*)
        }
    )+};
}

impl<G: Rules> Formula<AnyGame> for Adapter<G, dyn Formula<G>> {
    forward! {
        fn is_won() -> bool;
        fn find_wins(sink: &mut MoveSink);
        fn moves_left() -> Option<u128>;
        fn quickest_wins() -> Option<Vec<MoveArgs>>;
        fn tricky_move() -> Option<MoveArgs>;
        fn pile_value(pile: usize) -> Option<u64>;
        fn nim_sum() -> Option<u64>;
    }

    fn wrapped(&self) -> Option<&dyn Any> {
        Some(&*self.0)
    }
}

/// Both kinds of values need the same adapter, and a generic one could not name what it wraps.
macro_rules! adapt_values {
    ($($values:ident),+) => {$(
        impl<G: Rules> GrundyValues<AnyGame> for Adapter<G, dyn $values<G>> {
            forward! {
                fn pile_value(pile: usize) -> Option<u64>;
                fn value() -> u64;
                fn find_moves_that_xor(change: u64, sink: &mut MoveSink);
                fn steps_to_count() -> u128;
                fn is_periodic() -> bool;
            }

            fn wrapped(&self) -> Option<&dyn Any> {
                Some(&*self.0)
            }
        }
    )+};
}
adapt_values!(GrundyValues, TameValues);

impl<G: Rules> TameValues<AnyGame> for Adapter<G, dyn TameValues<G>> {
    forward! {
        fn tame_value() -> TameValue;
        fn find_moves_to_misere_value(wanted: u64, sink: &mut MoveSink);
    }
}
