//! Chooses the theory that solves a start, if one does.

use std::sync::Arc;

use super::joined::{Joined, joined};
use super::state::Position;
use crate::games::Part;
use crate::rules::Ending;
use crate::theory::{Cache, Formula, MisereTheory, Solvable, Sum, TameSum, Unsolved, Work};

#[derive(Clone)]
pub(super) enum Method {
    /// One game alone, by a shortcut of its own.
    Formula(Arc<dyn Formula<Part>>),
    /// Normal play, by the Grundy values of the parts.
    Values(Arc<Sum<Part>>),
    /// Misère play, by both values of tame parts, or by a rule for the one game that all are of.
    Misere(Arc<dyn MisereTheory<Part>>),
    /// Misère play, by trying every move.
    Search,
}

impl Method {
    /// Does all the long work, but for that of a search.
    pub fn of(start: &Position, cache: &mut Cache, work: &mut Work) -> Result<Self, Unsolved> {
        cache.begin_a_position();
        let parts = start.parts();
        if let Some(formula) = start.lone().and_then(|part| part.formula(start.ending, cache, work))
        {
            return formula.map(Self::Formula);
        } else if start.ending == Ending::Normal {
            return Ok(Self::Values(Sum(for_each(parts, |part| part.values(cache, work))?).into()));
        } else if let Some(rule) = joined(parts).and_then(|game| game.misere_rule(cache, work)) {
            return Ok(Self::Misere(Arc::new(Joined(rule?))));
        }
        let tame = for_each(parts, |part| part.tame_values(cache, work))?;
        let tame = tame.into_iter().collect::<Option<_>>();
        Ok(tame.map_or(Self::Search, |tame| Self::Misere(Arc::new(TameSum::new(tame)))))
    }

    /// The values of the parts, if they are what finds the winning moves.
    pub fn sum(&self) -> Option<&Sum<Part>> {
        match self {
            Self::Values(sum) => Some(sum),
            Self::Misere(theory) => theory.sum(),
            Self::Formula(_) | Self::Search => None,
        }
    }
}

/// A table that is shared must be copied to grow, so all grow before any is kept.
fn for_each<T>(
    parts: &[Part],
    mut table: impl FnMut(&Part) -> Result<T, Unsolved>,
) -> Result<Vec<T>, Unsolved> {
    if parts.len() > 1 {
        parts.iter().try_for_each(|part| table(part).map(drop))?;
    }
    parts.iter().map(table).collect()
}

impl Position {
    /// Whether it is one game, with a shortcut of its own.
    pub(crate) fn has_formula(&self) -> bool {
        let formula =
            |game: &Part| game.formula(self.ending, &mut Cache::default(), &mut Work::brief());
        self.lone().and_then(formula).is_some()
    }
}
