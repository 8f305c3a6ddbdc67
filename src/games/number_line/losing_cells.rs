//! Who wins the number line on its own.
//!
//! Work back from the end. The last free cell is losing for whoever must move from it. So is the
//! highest free cell that is more than a step before a losing one, and so on. Between blocked cells
//! the losing ones are evenly spaced, so time and memory depend only on the list of blocked cells.

use super::rules::{NumberLine, Stretch};
use crate::rules::{Ending, MoveArgs};
use crate::theory::{Formula, MoveSink};

/// A run of evenly spaced losing cells. Their spacing, the *stride*, is the longest step plus one.
struct Run {
    first: u64,
    last: u64,
    /// How many losing cells come after the run.
    beyond: u64,
}

/// All the cells of one line from which the player to move loses.
pub struct LosingCells {
    ending: Ending,
    stride: u64,
    /// The runs, from the end of the line backwards.
    runs: Vec<Run>,
}

impl LosingCells {
    pub fn new(line: &NumberLine, ending: Ending) -> Self {
        let (stride, mut runs) = (line.step() + 1, Vec::new());
        let (mut highest, mut beyond) = (Some(line.end()), 0);
        for Stretch { first: low, last: high, is_dead_end } in line.stretches() {
            // In misère play, having no move wins.
            let top = high.checked_sub(u64::from(is_dead_end && ending.is_misere())).min(highest);
            if let Some(last) = top.filter(|&top| top >= low) {
                let more = (last - low) / stride;
                let first = last - more * stride;
                runs.push(Run { first, last, beyond });
                beyond += more + 1;
                highest = first.checked_sub(stride);
            }
        }
        Self { ending, stride, runs }
    }

    pub fn contains(&self, cell: u64) -> bool {
        self.first_from(cell).is_some_and(|(first, _)| first == cell)
    }

    /// The first losing cell from `cell` on, and how many there are from there to the end.
    pub fn first_from(&self, cell: u64) -> Option<(u64, u64)> {
        let run = self.runs[..self.runs.partition_point(|run| run.last >= cell)].last()?;
        let later = (run.last - cell.max(run.first)) / self.stride;
        Some((run.last - later * self.stride, run.beyond + later + 1))
    }

    /// The next losing cell, whether or not it is in reach. Returns `None` if a wall comes first.
    pub fn next_ahead(&self, line: &NumberLine) -> Option<u64> {
        let (cell, _) = self.first_from(line.at() + 1)?;
        (cell <= line.finish()).then_some(cell)
    }

    /// The losing cell that one move can reach, which is the winning move. There is at most one.
    pub fn in_reach(&self, line: &NumberLine) -> Option<u64> {
        self.next_ahead(line).filter(|&cell| cell <= line.reach())
    }
}

impl Formula<NumberLine> for LosingCells {
    fn is_won(&self, line: &NumberLine) -> bool {
        !self.contains(line.at())
    }

    fn find_wins(&self, line: &NumberLine, sink: &mut MoveSink) {
        sink.extend(self.in_reach(line).map(|cell| MoveArgs::new(&[cell])));
    }

    /// The winner lands on every losing cell ahead, and the loser moves once in between.
    fn moves_left(&self, line: &NumberLine) -> Option<u128> {
        let after = |cell: u64| self.first_from(cell + 1).map_or(0, |(_, count)| count);
        let ahead = u128::from(after(line.at()) - after(line.finish()));
        Some(2 * ahead + u128::from(self.ending.is_misere()) - u128::from(self.is_won(line)))
    }
}
