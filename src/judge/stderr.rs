//! Keeps the beginning and the end of what a program writes to standard error.
//!
//! Java and the sanitizers name an error first and follow it with a long trace, while Python names
//! it last, so both ends are needed.

use std::collections::VecDeque;

/// How many bytes are kept of each end. Java's longest trace has 1,024 lines, and fits.
const KEPT: usize = 128 << 10;
/// Functions that call each other in turn repeat a block of lines, of up to this many.
const LONGEST_REPEAT: usize = 8;
/// An error is kept with the lines after it that say where it happened, this many in all.
const ERROR_LINES: usize = 3;

#[derive(Default)]
pub struct Stderr {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    /// How many line ends were dropped between the two, if anything was dropped.
    dropped_lines: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StderrLine {
    Text(Vec<u8>),
    /// The last `lines` lines came `times` more times.
    Repeated {
        lines: usize,
        times: usize,
    },
    LeftOut {
        lines: usize,
    },
}

impl StderrLine {
    /// How many of the program's lines this stands for.
    fn count(&self) -> usize {
        match *self {
            Self::Text(_) => 1,
            Self::Repeated { lines, times } => lines * times,
            Self::LeftOut { lines } => lines,
        }
    }

    fn names_an_error(&self) -> bool {
        let Self::Text(text) = self else { return false };
        let text = String::from_utf8_lossy(text).to_lowercase();
        text.contains("error") || text.contains("exception")
    }
}

impl Stderr {
    pub fn push(&mut self, bytes: &[u8]) {
        let (first, rest) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend(first);
        self.tail.extend(rest);
        if let excess @ 1.. = self.tail.len().saturating_sub(KEPT) {
            let line_ends = self.tail.drain(..excess).filter(|&byte| byte == b'\n').count();
            *self.dropped_lines.get_or_insert(0) += line_ends;
        }
    }

    /// Everything that was kept.
    pub fn bytes(&self) -> Vec<u8> {
        self.head.iter().chain(&self.tail).copied().collect()
    }

    /// The first and the last `each_end` lines, once repeats are folded. Of those between, the first
    /// that names an error is kept too, since a crash may come after much debugging output.
    pub fn summary(&self, each_end: usize) -> Vec<StderrLine> {
        let mut lines = match self.dropped_lines {
            None => folded(&self.bytes()),
            Some(dropped) => {
                // The lines that the gap cuts through count as left out, unless they are all there is.
                let tail = Vec::from_iter(self.tail.iter().copied());
                let head_end = self.head.iter().rposition(|&byte| byte == b'\n');
                let tail_start = tail.trim_ascii_end().iter().position(|&byte| byte == b'\n');
                let gap = StderrLine::LeftOut { lines: dropped + 1 };
                let head = folded(&self.head[..head_end.unwrap_or(self.head.len())]);
                [head, vec![gap], folded(&tail[tail_start.map_or(0, |end| end + 1)..])].concat()
            }
        };
        // Leaving out a single line would take a line to say so.
        if lines.len() > 2 * each_end + 1 {
            let between = each_end..lines.len() - each_end;
            let middle = &lines[between.clone()];
            let error = middle.iter().position(StderrLine::names_an_error);
            let (before, rest) = middle.split_at(error.unwrap_or(middle.len()));
            let (error, after) = rest.split_at(rest.len().min(ERROR_LINES));
            let kept = left_out(before).into_iter().chain(error.to_vec()).chain(left_out(after));
            lines.splice(between, kept);
        }
        lines
    }
}

fn left_out(lines: &[StderrLine]) -> Option<StderrLine> {
    let count = lines.iter().map(StderrLine::count).sum();
    (count > 0).then_some(StderrLine::LeftOut { lines: count })
}

/// Splits the text into lines, and replaces the repeats of a line or a block with their number.
fn folded(text: &[u8]) -> Vec<StderrLine> {
    let text = text.trim_ascii_end();
    if text.is_empty() {
        return Vec::new();
    }
    let lines = text.split(|&byte| byte == b'\n');
    let lines = Vec::from_iter(lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)));
    let (mut rest, mut folded) = (&lines[..], Vec::new());
    while !rest.is_empty() {
        let repeats = |length| {
            rest.chunks(length).skip(1).take_while(|block| **block == rest[..length]).count()
        };
        let mut blocks = (1..=LONGEST_REPEAT).map(|length| (length, repeats(length)));
        let (length, times) = blocks.find(|&(_, times)| times > 1).unwrap_or((1, 0));
        folded.extend(rest[..length].iter().map(|line| StderrLine::Text(line.to_vec())));
        if times > 0 {
            folded.push(StderrLine::Repeated { lines: length, times });
        }
        rest = &rest[length * (times + 1)..];
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::StderrLine::*;
    use super::*;

    fn summary(text: &str, each_end: usize) -> Vec<StderrLine> {
        let mut stderr = Stderr::default();
        text.as_bytes().chunks(5000).for_each(|chunk| stderr.push(chunk));
        stderr.summary(each_end)
    }

    fn text(line: &str) -> StderrLine {
        Text(line.into())
    }

    fn numbered(lines: u32) -> String {
        (1..=lines).map(|line| format!("{line}\r\n")).collect()
    }

    #[test]
    fn repeated_lines_and_blocks_are_folded() {
        let one = format!("overflow\n{}", "at f\n".repeat(1024));
        let repeated = Repeated { lines: 1, times: 1023 };
        assert_eq!(summary(&one, 9), [text("overflow"), text("at f"), repeated]);
        let two = "at f\nat g\n".repeat(512) + "at f";
        let repeated = Repeated { lines: 2, times: 511 };
        assert_eq!(summary(&two, 9), [text("at f"), text("at g"), repeated, text("at f")]);
        assert_eq!(summary("a\na\n", 9), [text("a"), text("a")]);
        assert_eq!(summary(" \n", 9), []);
    }

    #[test]
    fn both_ends_are_kept_and_the_lines_between_are_counted() {
        for lines in [4, 99, 1_000_000] {
            let between = LeftOut { lines: lines as usize - 2 };
            assert_eq!(
                summary(&numbered(lines), 1),
                [text("1"), between, text(&lines.to_string())]
            );
        }
    }

    #[test]
    fn an_error_between_debugging_output_and_its_trace_is_kept() {
        let error = "==7==ERROR: AddressSanitizer: heap-buffer-overflow";
        let printed = format!("{}{error}\n{}", numbered(100_000), numbered(50));
        let around = [LeftOut { lines: 99_999 }, text(error), text("1"), text("2")];
        assert_eq!(summary(&printed, 1)[1..5], around);
        assert_eq!(summary(&printed, 1)[5..], [LeftOut { lines: 47 }, text("50")]);
    }
}
