//! The value of every cell, found a diagonal at a time from the far corner.
//!
//! For a short step, the value of each cell in reach is simply read. That would be too slow for a
//! long step such as a rook's, so each line of cells along it keeps a set of the values in reach.
//! Those values all differ, so going on by one cell adds one value and removes at most one.

use std::sync::Arc;

use super::rules::GridGame;
use super::spec::{GridSpec, Square};
use super::steps::Step;
use super::value_set::ValueSet;
use crate::rules::Ending;
use crate::theory::{Budget, Cache, Formula, GrundyValues, MoveSink, SolveError, Solved};

/// A step that may be repeated more often than this counts as long.
const MAX_TIMES_READ: u64 = 8;
const STEPS_PER_CELL: u64 = 20;
const STEPS_PER_READ: u64 = 5;
const STEPS_PER_LINE: u64 = 10;
const BYTES_CLEARED_PER_STEP: u64 = 16;
const BLOCKED: u32 = u32::MAX;

/// Grundy values, or in misère play misère values. Either way, a cell loses if its value is 0.
pub struct GridValues(Vec<u32>);

/// The parallel lines of cells along one long step, such as a rook's rows, each with a set of
/// values.
struct Lines {
    step: Step,
    /// For each cell, the index in `sets` of the line that it is on.
    line_of: Vec<u32>,
    sets: Vec<ValueSet>,
    /// The memory that the sets take. Even a short line needs a long set if it has a large value.
    bytes: usize,
}

impl Lines {
    /// Updates the set of the cell's line to hold the values in that cell's reach. Returns the
    /// steps of work spent.
    fn enter(&mut self, square: Square, spec: &GridSpec, values: &[u32]) -> u64 {
        let value = |square| Some(values[spec.index(square)]).filter(|&value| value != BLOCKED);
        let Some(next) = spec.along(square, self.step, 1) else {
            self.line_of[spec.index(square)] = self.sets.len() as u32;
            self.sets.push(ValueSet::default());
            return STEPS_PER_LINE;
        };
        let line = self.line_of[spec.index(next)];
        self.line_of[spec.index(square)] = line;
        let set = &mut self.sets[line as usize];
        if let Some(gone) = spec.along(next, self.step, self.step.times as i64).and_then(value) {
            set.remove(gone);
        }
        let before = set.bytes();
        let read = value(next).map_or(0, |value| set.add(value));
        let grown = set.bytes() - before;
        self.bytes += grown;
        STEPS_PER_LINE + read + grown as u64 / BYTES_CLEARED_PER_STEP
    }

    fn set(&self, index: usize) -> &ValueSet {
        &self.sets[self.line_of[index] as usize]
    }

    /// Frees the set of the cell's line, if this was the last cell on it.
    fn leave(&mut self, square: Square, spec: &GridSpec) {
        if spec.along(square, self.step, -1).is_none() {
            let line = self.line_of[spec.index(square)] as usize;
            self.bytes -= std::mem::take(&mut self.sets[line]).bytes();
        }
    }
}

impl GridValues {
    pub fn of(
        spec: &Arc<GridSpec>,
        ending: Ending,
        cache: &mut Cache,
        budget: &mut Budget,
    ) -> Solved<Self> {
        cache.table((spec.clone(), ending), budget, |budget| Self::new(spec, ending, budget))
    }

    pub fn new(spec: &GridSpec, ending: Ending, budget: &mut Budget) -> Result<Self, SolveError> {
        let (long, short): (Vec<Step>, Vec<Step>) =
            spec.steps.iter().partition(|step| step.times > MAX_TIMES_READ);
        budget.keep(4 * spec.cells() * (1 + long.len()))?;
        let lines =
            |step| Lines { step, line_of: vec![0; spec.cells()], sets: Vec::new(), bytes: 0 };
        let (mut long, mut values) =
            (Vec::from_iter(long.into_iter().map(lines)), vec![0; spec.cells()]);
        spec.blocked.members().for_each(|index| values[index as usize] = BLOCKED);
        let (mut near, mut read, mut most_bytes) = (ValueSet::default(), Vec::new(), 0);
        for (done, square) in (0..).zip(spec.backwards()) {
            let (index, mut steps) = (spec.index(square), STEPS_PER_CELL);
            steps += long.iter_mut().map(|lines| lines.enter(square, spec, &values)).sum::<u64>();
            if values[index] != BLOCKED {
                for &step in &short {
                    read.extend(spec.ray(square, step).map(|to| values[spec.index(to)]));
                }
                steps += STEPS_PER_READ * (short.len() + read.len()) as u64;
                read.retain(|&value| value != BLOCKED);
                steps += read.iter().map(|&value| near.add(value)).sum::<u64>();
                let sets = || long.iter().map(|lines| lines.set(index)).chain([&near]);
                let (mex, words) = ValueSet::mex(sets());
                let has_won = ending.is_misere() && mex == 0 && sets().all(ValueSet::is_empty);
                (values[index], steps) = (mex + u32::from(has_won), steps + words);
                read.drain(..).for_each(|value| near.remove(value));
            }
            let bytes = long.iter().map(|lines| lines.bytes).sum();
            if bytes > most_bytes {
                budget.keep(bytes - std::mem::replace(&mut most_bytes, bytes))?;
            }
            long.iter_mut().for_each(|lines| lines.leave(square, spec));
            budget.reach(done, values.len() as u64);
            budget.spend(steps)?;
        }
        Ok(Self(values))
    }

    /// The value of the cell with this index, or `None` if it is blocked.
    pub fn at(&self, index: usize) -> Option<u64> {
        Some(self.0[index]).filter(|&value| value != BLOCKED).map(u64::from)
    }
}

impl GrundyValues<GridGame> for GridValues {
    fn pile_value(&self, game: &GridGame, _pile: usize) -> Option<u64> {
        self.at(game.spec.index(game.at))
    }
}

impl Formula<GridGame> for GridValues {
    fn is_won(&self, game: &GridGame) -> bool {
        self.value(game) != 0
    }

    fn find_wins(&self, game: &GridGame, sink: &mut MoveSink) {
        let is_lost = |&&to: &&Square| self.at(game.spec.index(to)) == Some(0);
        sink.extend(game.landings().iter().filter(is_lost).map(|to| to.as_move()));
    }
}
