//! The result of one run of a student's program, and the judge's verdict on it.

use std::time::Duration;

/// The output limit in bytes, which is several times the longest correct answer.
pub const MAX_OUTPUT: usize = 16 << 20;

/// The record of one run of the tested program.
pub struct Execution {
    pub termination: Termination,
    pub output: Vec<u8>,
    /// The last few kilobytes of the program's standard error.
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// How a run of the program ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Termination {
    Status(i32),
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
    TimedOut,
    /// The program printed more than [`MAX_OUTPUT`] bytes.
    OutputLimit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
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

impl Execution {
    pub fn difference<'a>(&'a self, expected: &'a str) -> Option<Difference<'a>> {
        let (mut expected, mut got) = (tokens(expected.as_bytes()), tokens(&self.output));
        (1..)
            .map(|place| Difference { place, expected: expected.next(), got: got.next() })
            .take_while(|pair| pair.expected.or(pair.got).is_some())
            .find(|pair| pair.expected != pair.got)
    }

    pub fn verdict(&self, expected: &str) -> Verdict {
        match self.termination {
            Termination::Status(0) if self.difference(expected).is_none() => Verdict::Accepted,
            Termination::Status(0) | Termination::OutputLimit => Verdict::WrongAnswer,
            Termination::Status(_) | Termination::Signal(_) => Verdict::Crash,
            Termination::TimedOut => Verdict::TimeLimit,
        }
    }
}
