//! The value of every cell, found a diagonal at a time from the far corner.
//!
//! Short steps are read cell by cell. Along a long one, the cells in reach all differ in value, so
//! each line keeps the set of those values, and a cell changes it by one in and one out.

use std::sync::Arc;

use super::rules::GridGame;
use super::sight::Sight;
use super::spec::{GridSpec, Square};
use super::steps::Step;
use crate::rules::Ending;
use crate::theory::{Budget, Cache, GrundyValues, SolveError, Solved};

/// A step that may be made more often than this is cheaper to slide along.
const MOST_TIMES_READ: u64 = 8;
const STEPS_PER_CELL: u64 = 20;
const STEPS_PER_READ: u64 = 5;
const STEPS_PER_LINE: u64 = 10;
const BYTES_CLEARED_PER_STEP: u64 = 16;
const BLOCKED: u32 = u32::MAX;

/// Grundy values, or in misère play misère values. Either way, a cell loses if its value is 0.
pub struct CellValues(Vec<u32>);

/// The lines that one long step makes across the grid.
struct Lines {
    step: Step,
    /// By cell, the index of its line's sight.
    line_of: Vec<u32>,
    sights: Vec<Sight>,
    /// What the sights hold now. A short line may see a large value, so this can be much.
    bytes: usize,
}

impl Lines {
    /// Moves the cell's line on to it, and gives the steps that it took.
    fn enter(&mut self, square: Square, spec: &GridSpec, values: &[u32]) -> u64 {
        let value = |square| Some(values[spec.index(square)]).filter(|&value| value != BLOCKED);
        let Some(next) = spec.along(square, self.step, 1) else {
            self.line_of[spec.index(square)] = self.sights.len() as u32;
            self.sights.push(Sight::default());
            return STEPS_PER_LINE;
        };
        let line = self.line_of[spec.index(next)];
        self.line_of[spec.index(square)] = line;
        let sight = &mut self.sights[line as usize];
        if let Some(gone) = spec.along(next, self.step, self.step.times as i64).and_then(value) {
            sight.remove(gone);
        }
        let before = sight.bytes();
        let read = value(next).map_or(0, |value| sight.add(value));
        let grown = sight.bytes() - before;
        self.bytes += grown;
        STEPS_PER_LINE + read + grown as u64 / BYTES_CLEARED_PER_STEP
    }

    fn sight(&self, index: usize) -> &Sight {
        &self.sights[self.line_of[index] as usize]
    }

    /// Frees the sight of a line that has no cell left.
    fn leave(&mut self, square: Square, spec: &GridSpec) {
        if spec.along(square, self.step, -1).is_none() {
            let line = self.line_of[spec.index(square)] as usize;
            self.bytes -= std::mem::take(&mut self.sights[line]).bytes();
        }
    }
}

impl CellValues {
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
            spec.steps.iter().partition(|step| step.times > MOST_TIMES_READ);
        budget.keep(4 * spec.cells() * (1 + long.len()))?;
        let lines =
            |step| Lines { step, line_of: vec![0; spec.cells()], sights: Vec::new(), bytes: 0 };
        let (mut long, mut values) =
            (Vec::from_iter(long.into_iter().map(lines)), vec![0; spec.cells()]);
        spec.blocked.members().for_each(|index| values[index as usize] = BLOCKED);
        let (mut near, mut read, mut most_bytes) = (Sight::default(), Vec::new(), 0);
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
                let sights = || long.iter().map(|lines| lines.sight(index)).chain([&near]);
                let (mex, words) = Sight::mex(sights());
                let has_won = ending.is_misere() && mex == 0 && sights().all(Sight::is_empty);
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

    /// `None` for a blocked cell.
    pub fn at(&self, index: usize) -> Option<u64> {
        Some(self.0[index]).filter(|&value| value != BLOCKED).map(u64::from)
    }
}

impl GrundyValues<GridGame> for CellValues {
    fn pile_value(&self, game: &GridGame, _pile: usize) -> Option<u64> {
        self.at(game.spec.index(game.at))
    }
}
