//! A [`Part`] hands every call on to the game that it holds.

use std::fmt;

use super::erased::{erase_formula, erase_tame, erase_values, typed_move};
use super::{GameKind, Listed, Part};
use crate::rules::{
    Board, Cell, Cut, Deal, Dice, Edit, Ending, IllegalMove, Level, Motion, Numbers, Place, Rules,
    Shape, Term, Wording,
};
use crate::theory::{Cache, Formula, IfTame, Solvable, Solved, TableSpec, Unsolved, Values, Work};
use crate::words::Message;

fn kind_of<G: Listed>(_game: &G) -> GameKind {
    G::KIND
}

impl Part {
    pub fn kind(&self) -> GameKind {
        with_state!(&self.0, game => kind_of(game))
    }

    /// Makes the move, or changes nothing and says why not.
    pub fn play(&mut self, typed: Numbers) -> Result<(), IllegalMove> {
        with_state!(&mut self.0, game => game.read_move(typed).map(|legal| game.apply(legal)))
    }

    pub fn for_drill(self, dice: &mut Dice) -> Self {
        with_state!(self.0, game => game.for_drill(dice).into_part())
    }

    pub fn for_marking(self, level: Level, dice: &mut Dice) -> Self {
        with_state!(self.0, game => game.for_marking(level, dice).into_part())
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        with_state!(&self.0, game => game.fmt(f))
    }
}

impl Rules for Part {
    type Move = Numbers;

    fn move_form(&self) -> Message {
        with_state!(&self.0, game => game.move_form())
    }

    /// Gives the numbers in the form that output uses.
    fn read_move(&self, typed: Numbers) -> Result<Numbers, IllegalMove> {
        with_state!(&self.0, game => game.read_move(typed).map(|legal| game.write_move(legal)))
    }

    fn write_move(&self, legal: Numbers) -> Numbers {
        legal
    }

    fn apply(&mut self, legal: Numbers) {
        with_state!(&mut self.0, game => game.apply(typed_move(game, legal)))
    }

    fn piles(&self) -> usize {
        with_state!(&self.0, game => game.piles())
    }

    fn pile_of(&self, legal: Numbers) -> usize {
        with_state!(&self.0, game => game.pile_of(typed_move(game, legal)))
    }

    fn pile_alone(&self, pile: usize) -> Option<Self> {
        with_state!(&self.0, game => game.pile_alone(pile).map(Listed::into_part))
    }

    fn moves_in(&self, pile: usize) -> u128 {
        with_state!(&self.0, game => game.moves_in(pile))
    }

    fn nth_move(&self, pile: usize, index: u128) -> Numbers {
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

impl Board for Part {
    fn shape(&self) -> Shape<'_> {
        with_state!(&self.0, game => game.shape())
    }

    fn move_at(&self, place: Place) -> Option<Numbers> {
        with_state!(&self.0, game => game.move_at(place))
    }

    fn cut_of(&self, legal: Numbers) -> Option<Cut> {
        with_state!(&self.0, game => game.cut_of(typed_move(game, legal)))
    }

    fn mirror_of(&self, legal: Numbers) -> Option<Numbers> {
        with_state!(&self.0, game => Some(game.write_move(game.mirror_of(typed_move(game, legal))?)))
    }

    fn cell_of(&self, typed: Numbers) -> Option<Cell> {
        with_state!(&self.0, game => game.cell_of(typed))
    }

    fn sideways(&self, from: Numbers, motion: Motion) -> Numbers {
        with_state!(&self.0, game => game.write_move(game.sideways(typed_move(game, from), motion)))
    }

    fn roam(&self, from: Numbers, motion: Motion) -> Numbers {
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

impl Wording for Part {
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

    fn move_phrase(&self, legal: Numbers) -> Message {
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

impl Solvable for Part {
    fn values(&self, cache: &mut Cache, work: &mut Work) -> Solved<dyn Values<Self>> {
        with_state!(&self.0, game => game.values(cache, work).map(erase_values))
    }

    fn formula(
        &self,
        ending: Ending,
        cache: &mut Cache,
        work: &mut Work,
    ) -> Option<Solved<dyn Formula<Self>>> {
        with_state!(&self.0, game => Some(game.formula(ending, cache, work)?.map(erase_formula)))
    }

    fn tame_values(&self, cache: &mut Cache, work: &mut Work) -> IfTame<Self> {
        with_state!(&self.0, game => Ok(game.tame_values(cache, work)?.map(erase_tame)))
    }

    fn misere_rule(&self, cache: &mut Cache, work: &mut Work) -> Option<Solved<dyn Formula<Self>>> {
        with_state!(&self.0, game => Some(game.misere_rule(cache, work)?.map(erase_formula)))
    }

    fn check_moves(&self, cache: &mut Cache, work: &mut Work) -> Result<(), Unsolved> {
        with_state!(&self.0, game => game.check_moves(cache, work))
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
