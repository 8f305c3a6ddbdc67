//! A sliding window that gives the Grundy values of a number line, from its end backwards.
//!
//! The window holds a cell and the cells in its reach, which all differ in value. The next cell's
//! mex is therefore the least value that has left the window or was never used. A step may be 10^18
//! cells, so the window moves whole runs of consecutive values at a time.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Neighbouring cells, from the highest down. Their values rise by one from `first_value`, which is
/// `None` if they are blocked.
#[derive(Clone, Copy)]
pub struct ValueRun {
    pub cells: u64,
    pub first_value: Option<u64>,
}

impl ValueRun {
    fn next_value(self) -> Option<u64> {
        self.first_value.map(|value| value + self.cells)
    }
}

pub struct ReachWindow {
    /// The last `step + 1` cells that were passed. The front is the next to leave the window.
    runs: VecDeque<ValueRun>,
    /// The values that no cell in the window has, as ranges given by their start and length.
    free: BinaryHeap<Reverse<(u64, u64)>>,
}

impl ReachWindow {
    /// A window just past the end of the line, where every cell counts as blocked.
    pub fn new(step: u64) -> Self {
        let runs = [ValueRun { cells: step + 1, first_value: None }].into();
        Self { runs, free: [Reverse((0, u64::MAX / 2))].into() }
    }

    pub fn runs(&self) -> usize {
        self.runs.len()
    }

    /// Removes up to `most` cells of the oldest run, and returns them.
    fn drop_out(&mut self, most: u64) -> ValueRun {
        let far = self.runs.pop_front().expect("the window is never empty");
        let gone = ValueRun { cells: far.cells.min(most), ..far };
        if gone.cells < far.cells {
            self.runs.push_front(ValueRun {
                cells: far.cells - gone.cells,
                first_value: gone.next_value(),
            });
        }
        gone
    }

    fn come_in(&mut self, run: ValueRun) -> ValueRun {
        match self.runs.back_mut() {
            Some(near) if near.next_value() == run.first_value => near.cells += run.cells,
            _ => self.runs.push_back(run),
        }
        run
    }

    fn release(&mut self, first: Option<u64>, count: u64) {
        if let Some(first) = first
            && count > 0
        {
            self.free.push(Reverse((first, count)));
        }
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

    /// Moves the window over up to `most` blocked cells, and returns how many it passed.
    pub fn pass_blocked(&mut self, most: u64) -> u64 {
        let gone = self.drop_out(most);
        self.release(gone.first_value, gone.cells);
        self.come_in(ValueRun { first_value: None, ..gone }).cells
    }

    /// Moves the window over up to `most` free cells, and returns those with their values.
    pub fn pass_free(&mut self, most: u64) -> ValueRun {
        let (least, count) = self.take_least_free();
        let run = match self.runs.front().and_then(|far| far.first_value) {
            // The value leaving the window is the least free one, so each new cell takes it over.
            Some(dropping) if dropping < least => {
                self.release(Some(least), count);
                self.drop_out(most)
            }
            // The values leaving the window continue the least free range, so it never runs out.
            Some(dropping) if dropping == least + count => {
                let cells = self.drop_out(most).cells;
                self.release(Some(least + cells), count);
                ValueRun { cells, first_value: Some(least) }
            }
            _ => {
                let ValueRun { cells, first_value } = self.drop_out(most.min(count));
                self.release(Some(least + cells), count - cells);
                self.release(first_value, cells);
                ValueRun { cells, first_value: Some(least) }
            }
        };
        self.come_in(run)
    }

    /// Moves the window over more free cells when it holds only free ones. Each new cell then takes
    /// the value of the one that leaves, so the window just rotates.
    pub fn rotate(&mut self, mut cells: u64) {
        while cells > 0 {
            let gone = self.drop_out(cells);
            cells -= self.come_in(gone).cells;
        }
    }
}
