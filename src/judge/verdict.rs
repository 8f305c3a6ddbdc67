//! What one run of a student's program came to, and what the judge says of it.

use std::time::Duration;

/// Several times the longest right answer.
pub const MOST_OUTPUT: usize = 16 << 20;

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub messages: Vec<u8>,
    pub time: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Status(i32),
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
    OutOfTime,
    /// Stopped for printing more than [`MOST_OUTPUT`].
    Flooded,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    Crash,
}

/// The first token in which two outputs differ. One of them may have ended before it.
pub struct Difference<'a> {
    /// Counted from 1.
    pub place: usize,
    pub expected: Option<&'a [u8]>,
    pub got: Option<&'a [u8]>,
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).filter(|token| !token.is_empty())
}

impl Run {
    pub fn difference<'a>(&'a self, expected: &'a str) -> Option<Difference<'a>> {
        let (mut expected, mut got) = (tokens(expected.as_bytes()), tokens(&self.output));
        (1..)
            .map(|place| Difference { place, expected: expected.next(), got: got.next() })
            .take_while(|pair| pair.expected.or(pair.got).is_some())
            .find(|pair| pair.expected != pair.got)
    }

    pub fn verdict(&self, expected: &str) -> Verdict {
        match self.ending {
            Ending::Status(0) if self.difference(expected).is_none() => Verdict::Accepted,
            Ending::Status(0) | Ending::Flooded => Verdict::WrongAnswer,
            Ending::Status(_) | Ending::Signal(_) => Verdict::Crash,
            Ending::OutOfTime => Verdict::TimeLimit,
        }
    }
}
