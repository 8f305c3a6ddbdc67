//! A [`AnyGame`] hands every call on to the game that it holds.

use std::fmt;

use super::erased::{erase_formula, erase_tame, erase_values, typed_move};
use super::{AnyGame, GameKind, Listed};
use crate::i18n::Message;
use crate::rules::{
    Board, Cell, Cut, Deal, Difficulty, Edit, Ending, IllegalMove, Motion, MoveArgs, Place, Rng,
    Rules, Shape, Term, Wording,
};
use crate::theory::{
    Budget, Cache, Formula, GrundyValues, MaybeTame, Solvable, SolveError, Solved, TableSpec,
};

fn kind_of<G: Listed>(_game: &G) -> GameKind {
    G::KIND
}

impl AnyGame {
    pub fn kind(&self) -> GameKind {
        with_state!(&self.0, game => kind_of(game))
    }

    /// Makes the move, or changes nothing and says why not.
    pub fn play(&mut self, typed: MoveArgs) -> Result<(), IllegalMove> {
        with_state!(&mut self.0, game => game.read_move(typed).map(|legal| game.apply(legal)))
    }

    pub fn for_drill(self, rng: &mut Rng) -> Self {
        with_state!(self.0, game => game.for_drill(rng).into_part())
    }

    pub fn for_marking(self, level: Difficulty, rng: &mut Rng) -> Self {
        with_state!(self.0, game => game.for_marking(level, rng).into_part())
    }
}

impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        with_state!(&self.0, game => game.fmt(f))
    }
}

impl Rules for AnyGame {
    type Move = MoveArgs;

    fn move_form(&self) -> Message {
        with_state!(&self.0, game => game.move_form())
    }

    /// Gives the numbers in the form that output uses.
    fn read_move(&self, typed: MoveArgs) -> Result<MoveArgs, IllegalMove> {
        with_state!(&self.0, game => game.read_move(typed).map(|legal| game.write_move(legal)))
    }

    fn write_move(&self, legal: MoveArgs) -> MoveArgs {
        legal
    }

    fn apply(&mut self, legal: MoveArgs) {
        with_state!(&mut self.0, game => game.apply(typed_move(game, legal)))
    }

    fn piles(&self) -> usize {
        with_state!(&self.0, game => game.piles())
    }

    fn pile_of(&self, legal: MoveArgs) -> usize {
        with_state!(&self.0, game => game.pile_of(typed_move(game, legal)))
    }

    fn pile_alone(&self, pile: usize) -> Option<Self> {
        with_state!(&self.0, game => game.pile_alone(pile).map(Listed::into_part))
    }

    fn moves_in(&self, pile: usize) -> u128 {
        with_state!(&self.0, game => game.moves_in(pile))
    }

    fn nth_move(&self, pile: usize, index: u128) -> MoveArgs {
        with_state!(&self.0, game => game.write_move(game.nth_move(pile, index)))
    }

    fn has_move(&self) -> bool {
        with_state!(&self.0, game => game.has_move())
    }

    fn size(&self) -> u128 {
        with_state!(&self.0, game => game.size())
    }

    fn estimated_positions(&self) -> u64 {
        with_state!(&self.0, game => game.estimated_positions())
    }
}

impl Board for AnyGame {
    fn shape(&self) -> Shape<'_> {
        with_state!(&self.0, game => game.shape())
    }

    fn move_at(&self, place: Place) -> Option<MoveArgs> {
        with_state!(&self.0, game => game.move_at(place))
    }

    fn cut_of(&self, legal: MoveArgs) -> Option<Cut> {
        with_state!(&self.0, game => game.cut_of(typed_move(game, legal)))
    }

    fn mirror_of(&self, legal: MoveArgs) -> Option<MoveArgs> {
        with_state!(&self.0, game => Some(game.write_move(game.mirror_of(typed_move(game, legal))?)))
    }

    fn cell_of(&self, typed: MoveArgs) -> Option<Cell> {
        with_state!(&self.0, game => game.cell_of(typed))
    }

    fn sideways(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
        with_state!(&self.0, game => game.write_move(game.sideways(typed_move(game, from), motion)))
    }

    fn roam(&self, from: MoveArgs, motion: Motion) -> MoveArgs {
        with_state!(&self.0, game => game.roam(from, motion))
    }

    fn with_sizes(&self, sizes: Vec<u64>) -> Option<Self> {
        with_state!(&self.0, game => game.with_sizes(sizes).map(Listed::into_part))
    }

    fn at_cell(&self, cell: Cell) -> Option<Self> {
        with_state!(&self.0, game => game.at_cell(cell).map(Listed::into_part))
    }

    fn edited(&self, edit: Edit) -> Option<Self> {
        with_state!(&self.0, game => game.edited(edit).map(Listed::into_part))
    }
}

impl Wording for AnyGame {
    fn heading(&self) -> Message {
        with_state!(&self.0, game => game.heading())
    }

    fn short_rule(&self) -> Message {
        with_state!(&self.0, game => game.short_rule())
    }

    fn full_rule(&self) -> Message {
        with_state!(&self.0, game => game.full_rule())
    }

    fn state_in_words(&self) -> Message {
        with_state!(&self.0, game => game.state_in_words())
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        with_state!(&self.0, game => game.move_phrase(typed_move(game, legal)))
    }

    fn terms(&self, ending: Ending) -> &'static [Term] {
        with_state!(&self.0, game => game.terms(ending))
    }

    fn ending_phrase(&self, ending: Ending) -> Message {
        with_state!(&self.0, game => game.ending_phrase(ending))
    }

    fn typing_note(&self) -> Option<Message> {
        with_state!(&self.0, game => game.typing_note())
    }
}

impl Solvable for AnyGame {
    fn values(&self, cache: &mut Cache, budget: &mut Budget) -> Solved<dyn GrundyValues<Self>> {
        with_state!(&self.0, game => game.values(cache, budget).map(erase_values))
    }

    fn formula(
        &self,
        ending: Ending,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Option<Solved<dyn Formula<Self>>> {
        with_state!(&self.0, game => Some(game.formula(ending, cache, budget)?.map(erase_formula)))
    }

    fn tame_values(&self, cache: &mut Cache, budget: &mut Budget) -> MaybeTame<Self> {
        with_state!(&self.0, game => Ok(game.tame_values(cache, budget)?.map(erase_tame)))
    }

    fn misere_rule(
        &self,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Option<Solved<dyn Formula<Self>>> {
        with_state!(&self.0, game => Some(game.misere_rule(cache, budget)?.map(erase_formula)))
    }

    fn check_moves(&self, cache: &mut Cache, budget: &mut Budget) -> Result<(), SolveError> {
        with_state!(&self.0, game => game.check_moves(cache, budget))
    }

    fn fewest_positions(&self) -> f64 {
        with_state!(&self.0, game => game.fewest_positions())
    }

    fn is_value_quick(&self) -> bool {
        with_state!(&self.0, game => game.is_value_quick())
    }

    fn table_spec(&self) -> TableSpec {
        with_state!(&self.0, game => game.table_spec())
    }
}
