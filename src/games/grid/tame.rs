//! Both values of a grid's cells. Some grids are tame and some are not, so each is checked.

use std::sync::Arc;

use super::ground::Square;
use super::rules::GridGame;
use super::values::CellValues;
use crate::theory::{Tame, Values, Worth};

pub struct BothValues {
    pub normal: Arc<CellValues>,
    pub misere: Arc<CellValues>,
}

impl BothValues {
    fn worth_at(&self, index: usize) -> Option<Worth> {
        Worth::of(self.normal.at(index).unwrap_or(0), self.misere.at(index).unwrap_or(0))
    }

    /// It looks at every cell from the token's diagonal on, whether or not that can be reached.
    pub fn is_tame_from(&self, game: &GridGame) -> bool {
        let diagonal = |square: Square| square.row + square.column;
        let mut ahead = game.ground.backwards().take_while(|&it| diagonal(it) >= diagonal(game.at));
        ahead.all(|square| self.worth_at(game.ground.index(square)).is_some())
    }
}

impl Values<GridGame> for BothValues {
    fn pile_value(&self, game: &GridGame, pile: usize) -> Option<u64> {
        self.normal.pile_value(game, pile)
    }
}

impl Tame<GridGame> for BothValues {
    fn worth(&self, game: &GridGame) -> Worth {
        self.worth_at(game.ground.index(game.at)).expect("every cell ahead was checked")
    }
}
