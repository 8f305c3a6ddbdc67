//! The values of the cells in reach, as the line is walked backwards, a run of cells at a time.
//!
//! A cell and those in its reach all differ in value. So the mex is the least value that has
//! dropped out of reach or was never used, and whole runs of rising values move together.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Neighbouring cells, from the highest down. Their values rise by one, unless they are blocked.
#[derive(Clone, Copy)]
pub struct Run {
    pub cells: u64,
    pub first_value: Option<u64>,
}

impl Run {
    fn next_value(self) -> Option<u64> {
        self.first_value.map(|value| value + self.cells)
    }
}

pub struct Window {
    /// The last `step + 1` cells, the next to drop out first.
    runs: VecDeque<Run>,
    /// The values that none of those has, as a first and how many.
    free: BinaryHeap<Reverse<(u64, u64)>>,
}

impl Window {
    /// Just past the end of the line.
    pub fn new(step: u64) -> Self {
        let runs = [Run { cells: step + 1, first_value: None }].into();
        Self { runs, free: [Reverse((0, u64::MAX / 2))].into() }
    }

    pub fn runs(&self) -> usize {
        self.runs.len()
    }

    /// Takes at most so many cells off the far end.
    fn drop_out(&mut self, most: u64) -> Run {
        let far = self.runs.pop_front().expect("the window is never empty");
        let gone = Run { cells: far.cells.min(most), ..far };
        if gone.cells < far.cells {
            self.runs
                .push_front(Run { cells: far.cells - gone.cells, first_value: gone.next_value() });
        }
        gone
    }

    fn come_in(&mut self, run: Run) -> Run {
        match self.runs.back_mut() {
            Some(near) if near.next_value() == run.first_value => near.cells += run.cells,
            _ => self.runs.push_back(run),
        }
        run
    }

    fn release(&mut self, first: Option<u64>, count: u64) {
        self.free.extend(first.filter(|_| count > 0).map(|first| Reverse((first, count))));
    }

    fn take_least_free(&mut self) -> (u64, u64) {
        let Reverse((first, mut count)) = self.free.pop().expect("values never run out");
        while let Some(&Reverse((next, more))) = self.free.peek()
            && next == first + count
        {
            self.free.pop();
            count += more;
        }
        (first, count)
    }

    /// Goes on by at most so many blocked cells, and says by how many.
    pub fn pass_blocked(&mut self, most: u64) -> u64 {
        let gone = self.drop_out(most);
        self.release(gone.first_value, gone.cells);
        self.come_in(Run { first_value: None, ..gone }).cells
    }

    /// Goes on by at most so many free cells, and gives them.
    pub fn pass_free(&mut self, most: u64) -> Run {
        let (least, count) = self.take_least_free();
        let run = match self.runs.front().and_then(|far| far.first_value) {
            // Each cell takes the value that drops out.
            Some(dropping) if dropping < least => {
                self.release(Some(least), count);
                self.drop_out(most)
            }
            // The values that drop out join the free ones as fast as those are taken.
            Some(dropping) if dropping == least + count => {
                let cells = self.drop_out(most).cells;
                self.release(Some(least + cells), count);
                Run { cells, first_value: Some(least) }
            }
            _ => {
                let Run { cells, first_value } = self.drop_out(most.min(count));
                self.release(Some(least + cells), count - cells);
                self.release(first_value, cells);
                Run { cells, first_value: Some(least) }
            }
        };
        self.come_in(run)
    }

    /// Goes on by fewer free cells than it holds, when all those are free: each keeps the value of
    /// the one that drops out.
    pub fn turn(&mut self, mut cells: u64) {
        while cells > 0 {
            let gone = self.drop_out(cells);
            cells -= self.come_in(gone).cells;
        }
    }
}
