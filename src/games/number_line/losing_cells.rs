//! The line, walked back from its end: the last free cell is losing for whoever must move from it,
//! and so is each last free cell more than a step before a losing one. Between blocked cells these
//! are evenly spaced, so time and memory follow the blocked list alone.

use super::rules::{NumberLine, Say, Stretch};
use crate::i18n::{Message, msg};
use crate::rules::Ending;
use crate::theory::{Formula, Mistake, MistakeKind, MoveSink};

/// Losing cells a stride apart.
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
    /// From the end of the line backwards.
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
    fn first_from(&self, cell: u64) -> Option<(u64, u64)> {
        let run = self.runs[..self.runs.partition_point(|run| run.last >= cell)].last()?;
        let later = (run.last - cell.max(run.first)) / self.stride;
        Some((run.last - later * self.stride, run.beyond + later + 1))
    }

    /// The next losing cell, in reach or not, before any wall.
    pub fn next_ahead(&self, line: &NumberLine) -> Option<u64> {
        let (cell, _) = self.first_from(line.at() + 1)?;
        (cell <= line.finish()).then_some(cell)
    }

    /// The losing cells from here to the finish, if there are enough to be a pattern and no
    /// blocked cell upsets it.
    fn pattern(&self, line: &NumberLine) -> Option<Message> {
        let (first, from_first) = self.first_from(line.at())?;
        let beyond = self.first_from(line.finish() + 1).map_or(0, |(_, count)| count);
        let more = (from_first - beyond).checked_sub(1).filter(|&more| more >= 2)?;
        // No two are nearer than a stride, so if this one is the last, all are evenly spaced.
        let last = first + more * self.stride;
        let (_, from_last) = self.first_from(last).filter(|&(cell, _)| cell == last)?;
        let cells = match more {
            2 | 3 => Message::all_of((0..=more).map(|index| first + index * self.stride)),
            _ => msg!("count-series", first, second = first + self.stride, last),
        };
        (from_last == beyond + 1).then(|| msg!("count-why-pattern", stride = self.stride, cells))
    }

    /// The number that wins. There is never more than one.
    pub fn in_reach(&self, line: &NumberLine) -> Option<u64> {
        self.next_ahead(line).filter(|&cell| cell <= line.reach())
    }
}

impl Formula<NumberLine> for LosingCells {
    fn is_won(&self, line: &NumberLine) -> bool {
        !self.contains(line.at())
    }

    fn find_wins(&self, line: &NumberLine, sink: &mut MoveSink<Say>) {
        self.in_reach(line).into_iter().for_each(|cell| sink.push(Say(cell)));
    }

    fn reason(&self, line: &NumberLine) -> Message {
        let at = line.at();
        let next = match self.next_ahead(line) {
            Some(cell) if !self.is_won(line) => msg!("count-why-too-far", at, cell),
            Some(cell) if cell == line.finish() => msg!("count-why-last", cell),
            Some(cell) => msg!("count-why-in-reach", cell),
            None => msg!("count-why-only-last", at),
        };
        Message::sentences(self.pattern(line).into_iter().chain([next]))
    }

    fn where_to_look(&self, line: &NumberLine, _win: Say) -> Option<Message> {
        Some(msg!("count-tip", finish = line.finish(), ending = self.ending))
    }

    fn method(&self, line: &NumberLine, _win: Say) -> Option<Message> {
        let stride = self.stride;
        Some(if line.blocked().count_to(line.finish()) == line.blocked().count_to(line.at()) {
            msg!("count-method", stride)
        } else {
            msg!("count-method-blocked", stride)
        })
    }

    fn mistake(&self, line: &NumberLine, Say(said): Say) -> Option<Mistake> {
        let target = self.in_reach(line)?;
        let (cause, words) = if Self::new(&line.unblocked(), self.ending).contains(said) {
            (MistakeKind::IgnoredBlocked, msg!("count-mistake-blocked", said, target))
        } else if said < target {
            (MistakeKind::MissedTarget, msg!("count-mistake-short", target))
        } else {
            (MistakeKind::MissedTarget, msg!("count-mistake-past", target))
        };
        Some(Mistake { cause, words })
    }

    /// The winner lands on every losing cell ahead, and the loser moves once in between.
    fn moves_left(&self, line: &NumberLine) -> Option<u128> {
        let after = |cell: u64| self.first_from(cell + 1).map_or(0, |(_, count)| count);
        let ahead = u128::from(after(line.at()) - after(line.finish()));
        Some(2 * ahead + u128::from(self.ending.is_misere()) - u128::from(self.is_won(line)))
    }
}
