//! What one run of a student's program may use, and what it did use.

use std::time::Duration;

pub const MEBIBYTE: u64 = 1 << 20;

/// A slow program is left to run for this multiple of its time limit. A near miss then finishes,
/// and the student learns how near it was.
const TIME_MARGIN: f64 = 1.5;
/// The limit on the clock is this multiple of the time limit, and `CLOCK_ALLOWANCE` more. That is
/// enough for a machine that is busy with other work, or whose virus scanner delays a start.
const CLOCK_FACTOR: u32 = 5;
const CLOCK_ALLOWANCE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Processor time, which does not grow when the machine is busy.
    pub time: Duration,
    /// Time on the clock. It ends a program that sleeps or waits, and so uses no processor time.
    pub clock: Duration,
    /// Resident memory, in bytes.
    pub memory: Option<u64>,
}

impl Limits {
    pub fn new(time: Duration, memory: Option<u64>) -> Self {
        Self { time, clock: time * CLOCK_FACTOR + CLOCK_ALLOWANCE, memory }
    }

    /// The limits at which the program is stopped.
    pub fn with_margin(self) -> Self {
        Self { time: self.time.mul_f64(TIME_MARGIN), ..self }
    }

    pub fn allows_memory(&self, bytes: u64) -> bool {
        self.memory.is_none_or(|limit| bytes <= limit)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    /// The processor time of the program and of the processes that it started.
    pub time: Duration,
    /// The peak resident memory of its largest process, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The larger time and the larger memory of the two.
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    pub fn mebibytes(&self) -> f64 {
        self.memory as f64 / MEBIBYTE as f64
    }
}
