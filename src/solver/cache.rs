//! The tables of Grundy values computed so far, kept across moves and positions.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::fibonacci::Rises;
use super::line::Chain;
use super::line_values::LineValues;
use super::sequence::Sequence;
use super::strategy::Theory;
use super::sum::{Sum, Values};
use super::wythoff::Grid;
use super::{Refusal, Work, nim, staircase};
use crate::rules::{HeapRule, Heaps, Line, Part, Position};

/// A long batch of different games must not fill the memory.
const MOST_KEPT: usize = 32;

#[derive(Default)]
pub(super) struct Cache {
    /// By rule, and whether play is misère.
    sequences: FxHashMap<(HeapRule, bool), Arc<Sequence>>,
    /// By the line as it stands when its game is over.
    lines: FxHashMap<Line, Arc<LineValues>>,
    grids: Vec<Arc<Grid>>,
    rises: Arc<Rises>,
}

impl Cache {
    pub fn trim(&mut self) {
        if self.sequences.len() > MOST_KEPT {
            self.sequences.clear();
        }
        if self.lines.len() + self.grids.len() > MOST_KEPT {
            self.lines.clear();
            self.grids.clear();
        }
    }

    pub fn sum(&mut self, position: &Position, work: &mut Work) -> Result<Sum, Refusal> {
        // A table that is shared must be copied to grow, so all grow before any is shared.
        for part in &position.parts {
            self.values(part, work)?;
        }
        let values = position.parts.iter().map(|part| self.values(part, work));
        let sum = Sum(values.collect::<Result<_, _>>()?);
        work.spend(sum.effort(position).try_into().unwrap_or(u64::MAX))?;
        Ok(sum)
    }

    fn values(&mut self, part: &Part, work: &mut Work) -> Result<Arc<dyn Values>, Refusal> {
        Ok(match part {
            Part::Heaps(heaps) if heaps.rule == HeapRule::Nim => Arc::new(nim::Bouton),
            Part::Heaps(heaps) => self.sequence(heaps, false, work)?,
            Part::Staircase(_) => Arc::new(staircase::OddStairs),
            Part::Line(line) => self.line(line, work)?,
            Part::Wythoff(game) => self.grid(game.heaps, work)?,
            Part::Fibonacci(game) => {
                Arc::make_mut(&mut self.rises).extend_to(game.stones, work)?;
                self.rises.clone()
            }
        })
    }

    pub fn sequence(
        &mut self,
        heaps: &Heaps,
        misere: bool,
        work: &mut Work,
    ) -> Result<Arc<Sequence>, Refusal> {
        let largest = heaps.sizes.iter().copied().max().unwrap_or(0);
        let sequence = self.sequences.entry((heaps.rule.clone(), misere));
        let sequence = sequence.or_insert_with(|| Arc::new(Sequence::new(&heaps.rule, misere)));
        if sequence.value(largest).is_none() {
            Arc::make_mut(sequence).extend_to(largest, work)?;
        }
        Ok(sequence.clone())
    }

    fn line(&mut self, line: &Line, work: &mut Work) -> Result<Arc<LineValues>, Refusal> {
        let over = Line { at: Chain::new(line, false).dead_end(line.at), ..line.clone() };
        if let Some(values) = self.lines.get(&over).filter(|values| values.covers(line.at)) {
            return Ok(values.clone());
        }
        let values = Arc::new(LineValues::new(line, over.at, work)?);
        self.lines.insert(over, values.clone());
        Ok(values)
    }

    fn grid(&mut self, heaps: [u64; 2], work: &mut Work) -> Result<Arc<Grid>, Refusal> {
        if let Some(grid) = self.grids.iter().find(|grid| grid.covers(heaps)) {
            return Ok(grid.clone());
        }
        let grid = Arc::new(Grid::new(heaps, work)?);
        self.grids.push(grid.clone());
        Ok(grid)
    }
}
