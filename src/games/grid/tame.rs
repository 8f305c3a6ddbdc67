//! Both values of a grid's cells. Some grids are tame and some are not, so each is checked.

use std::sync::Arc;

use super::rules::GridGame;
use super::spec::Square;
use super::values::CellValues;
use crate::theory::{GrundyValues, TameValue, TameValues};

pub struct BothValues {
    pub normal: Arc<CellValues>,
    pub misere: Arc<CellValues>,
}

impl BothValues {
    fn worth_at(&self, index: usize) -> Option<TameValue> {
        TameValue::of(self.normal.at(index).unwrap_or(0), self.misere.at(index).unwrap_or(0))
    }

    /// It looks at every cell from the token's diagonal on, whether or not that can be reached.
    pub fn is_tame_from(&self, game: &GridGame) -> bool {
        let diagonal = |square: Square| square.row + square.column;
        let mut ahead = game.spec.backwards().take_while(|&it| diagonal(it) >= diagonal(game.at));
        ahead.all(|square| self.worth_at(game.spec.index(square)).is_some())
    }
}

impl GrundyValues<GridGame> for BothValues {
    fn pile_value(&self, game: &GridGame, pile: usize) -> Option<u64> {
        self.normal.pile_value(game, pile)
    }
}

impl TameValues<GridGame> for BothValues {
    fn worth(&self, game: &GridGame) -> TameValue {
        self.worth_at(game.spec.index(game.at)).expect("every cell ahead was checked")
    }
}
