//! The result of one run of a student's program, and the judge's verdict on it.

use super::limits::{Limits, Usage};
use super::stderr::Stderr;

/// The output limit in bytes, which is several times the longest correct answer.
pub const MAX_OUTPUT: usize = 16 << 20;

/// The record of one run of the tested program.
pub struct Execution {
    pub termination: Termination,
    pub output: Vec<u8>,
    pub stderr: Stderr,
    pub usage: Usage,
}

/// How a run of the program ended: by itself, or stopped at one of its limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Termination {
    Status(i32),
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
    TimeLimit,
    ClockLimit,
    MemoryLimit,
    /// The program printed more than [`MAX_OUTPUT`] bytes.
    OutputLimit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    Crash,
}

/// The first token in which two outputs differ. A side is `None` if that output ended earlier.
pub struct Difference<'a> {
    /// The position of the token, counted from 1.
    pub place: usize,
    pub expected: Option<&'a [u8]>,
    pub got: Option<&'a [u8]>,
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).filter(|token| !token.is_empty())
}

fn tokens_on_each_line(text: &[u8]) -> impl Iterator<Item = usize> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(|line| tokens(line).count())
}

impl Execution {
    pub fn difference<'a>(&'a self, expected: &'a str) -> Option<Difference<'a>> {
        let (mut expected, mut got) = (tokens(expected.as_bytes()), tokens(&self.output));
        (1..)
            .map(|place| Difference { place, expected: expected.next(), got: got.next() })
            .take_while(|pair| pair.expected.or(pair.got).is_some())
            .find(|pair| pair.expected != pair.got)
    }

    /// Whether the output has as many tokens on each line as the answer has. Blank lines at the
    /// end make no difference.
    pub fn has_the_lines_of(&self, expected: &str) -> bool {
        tokens_on_each_line(&self.output).eq(tokens_on_each_line(expected.as_bytes()))
    }

    pub fn verdict(&self, expected: &str, limits: &Limits) -> Verdict {
        match self.termination {
            Termination::MemoryLimit => Verdict::MemoryLimit,
            Termination::OutputLimit => Verdict::WrongAnswer,
            // A site would have stopped the program at a limit, so what it did later is no matter.
            _ if !limits.allows_memory(self.usage.memory) => Verdict::MemoryLimit,
            _ if self.usage.time > limits.time => Verdict::TimeLimit,
            Termination::TimeLimit | Termination::ClockLimit => Verdict::TimeLimit,
            Termination::Status(0) if self.difference(expected).is_none() => Verdict::Accepted,
            Termination::Status(0) => Verdict::WrongAnswer,
            Termination::Status(_) | Termination::Signal(_) => Verdict::Crash,
        }
    }
}
