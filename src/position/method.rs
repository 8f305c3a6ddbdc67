//! Chooses the theory that solves a start, if one does.

use std::sync::Arc;

use super::joined::{Joined, joined};
use super::state::Position;
use crate::games::AnyGame;
use crate::rules::Ending;
use crate::theory::{
    Budget, Cache, Formula, GrundySum, MisereTheory, Solvable, SolveError, TameSum,
};

#[derive(Clone)]
pub(super) enum Method {
    /// One game alone, by a shortcut of its own.
    Formula(Arc<dyn Formula<AnyGame>>),
    /// Normal play, by the Grundy values of the parts.
    Values(Arc<GrundySum<AnyGame>>),
    /// Misère play, by both values of tame parts, or by a rule for the one game that all are of.
    Misere(Arc<dyn MisereTheory<AnyGame>>),
    /// Misère play, by trying every move.
    Search,
}

impl Method {
    /// Does all the long work, but for that of a search.
    pub fn of(
        start: &Position,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        cache.begin_a_position();
        let parts = start.parts();
        if let Some(formula) =
            start.single_game().and_then(|part| part.formula(start.ending, cache, budget))
        {
            return formula.map(Self::Formula);
        } else if start.ending == Ending::Normal {
            return Ok(Self::Values(
                GrundySum(for_each(parts, |part| part.values(cache, budget))?).into(),
            ));
        } else if let Some(rule) = joined(parts).and_then(|game| game.misere_rule(cache, budget)) {
            return Ok(Self::Misere(Arc::new(Joined(rule?))));
        }
        let tame = for_each(parts, |part| part.tame_values(cache, budget))?;
        let tame = tame.into_iter().collect::<Option<_>>();
        Ok(tame.map_or(Self::Search, |tame| Self::Misere(Arc::new(TameSum::new(tame)))))
    }

    /// The values of the parts, if they are what finds the winning moves.
    pub fn sum(&self) -> Option<&GrundySum<AnyGame>> {
        match self {
            Self::Values(sum) => Some(sum),
            Self::Misere(theory) => theory.sum(),
            Self::Formula(_) | Self::Search => None,
        }
    }
}

/// A table that is shared must be copied to grow, so all grow before any is kept.
fn for_each<T>(
    parts: &[AnyGame],
    mut table: impl FnMut(&AnyGame) -> Result<T, SolveError>,
) -> Result<Vec<T>, SolveError> {
    if parts.len() > 1 {
        parts.iter().try_for_each(|part| table(part).map(drop))?;
    }
    parts.iter().map(table).collect()
}

impl Position {
    /// Whether it is one game, with a shortcut of its own.
    pub(crate) fn has_formula(&self) -> bool {
        let formula =
            |game: &AnyGame| game.formula(self.ending, &mut Cache::default(), &mut Budget::brief());
        self.single_game().and_then(formula).is_some()
    }
}
