//! The number line, walked back from its end: the last free cell is losing for whoever must move
//! from it, and so is each last free cell more than a step before a losing one. Between blocked
//! cells these are evenly spaced, so time and memory follow the blocked list alone.

use super::strategy::Theory;
use super::{Reason, Wins};
use crate::rules::{Action, Line, Part, Position};

/// Losing cells a stride apart.
struct Run {
    first: u64,
    last: u64,
    /// How many losing cells come after the run.
    beyond: u64,
}

pub struct Chain {
    stride: u64,
    /// From the end of the line backwards.
    runs: Vec<Run>,
    /// The free cells without a move, backwards too: the last one, and each before a wall.
    dead_ends: Vec<u64>,
}

/// The stretches of free cells as `(first, last)`, from the end backwards.
fn free_stretches(line: &Line) -> impl Iterator<Item = (u64, u64)> {
    let lasts = line.blocked.ranges().rev().map(|range| range.start().checked_sub(1));
    let firsts = line.blocked.ranges().rev().map(|range| range.end() + 1);
    let stretches = firsts.chain([0]).zip([Some(line.end)].into_iter().chain(lasts));
    stretches.filter_map(|(first, last)| Some((first, last.filter(|&last| last >= first)?)))
}

impl Chain {
    pub fn new(line: &Line, misere: bool) -> Self {
        let stride = line.step + 1;
        let mut chain = Self { stride, runs: Vec::new(), dead_ends: Vec::new() };
        let (mut next_free, mut beyond) = (u64::MAX, 0);
        let mut highest = Some(line.end);
        for (low, high) in free_stretches(line) {
            let dead_end = next_free - high > line.step;
            next_free = low;
            if dead_end {
                chain.dead_ends.push(high);
            }
            // In misère play, having no move wins.
            let top = high.checked_sub(u64::from(dead_end && misere)).min(highest);
            if let Some(last) = top.filter(|&top| top >= low) {
                let more = (last - low) / stride;
                let first = last - more * stride;
                chain.runs.push(Run { first, last, beyond });
                beyond += more + 1;
                highest = first.checked_sub(stride);
            }
        }
        chain
    }

    /// Where the game must end.
    pub fn dead_end(&self, at: u64) -> u64 {
        self.dead_ends[self.dead_ends.partition_point(|&cell| cell >= at) - 1]
    }

    /// The first losing cell from `cell` on, and how many there are from there to the end.
    fn losing_from(&self, cell: u64) -> Option<(u64, u64)> {
        let run = self.runs[..self.runs.partition_point(|run| run.last >= cell)].last()?;
        let later = (run.last - cell.max(run.first)) / self.stride;
        Some((run.last - later * self.stride, run.beyond + later + 1))
    }

    fn next_losing(&self, line: &Line) -> Option<u64> {
        let (cell, _) = self.losing_from(line.at + 1)?;
        (cell <= self.dead_end(line.at)).then_some(cell)
    }
}

pub fn line_of(part: &Part) -> &Line {
    let Part::Line(line) = part else { unreachable!("only a line is solved as one") };
    line
}

impl Theory for Chain {
    fn is_won(&self, position: &Position) -> bool {
        let at = line_of(&position.parts[0]).at;
        self.losing_from(at).is_none_or(|(cell, _)| cell != at)
    }

    fn find_wins(&self, position: &Position, wins: &mut Wins) {
        let line = line_of(&position.parts[0]);
        if let Some(cell) = self.next_losing(line).filter(|&cell| cell <= line.reach()) {
            wins.push(position.move_in(0, Action::new(&[cell])));
        }
    }

    fn reason(&self, position: &Position) -> Reason {
        Reason::NextCell(self.next_losing(line_of(&position.parts[0])))
    }

    fn last_cell(&self, position: &Position) -> Option<u64> {
        Some(self.dead_end(line_of(&position.parts[0]).at))
    }

    /// The winner lands on every losing cell ahead, and the loser moves once in between.
    fn moves_left(&self, position: &Position) -> Option<u128> {
        let at = line_of(&position.parts[0]).at;
        let after = |cell: u64| self.losing_from(cell + 1).map_or(0, |(_, count)| count);
        let ahead = u128::from(after(at) - after(self.dead_end(at)));
        Some(2 * ahead + u128::from(position.misere) - u128::from(self.is_won(position)))
    }
}
