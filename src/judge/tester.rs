//! Tests a program on one problem, from the samples to the largest inputs, until it fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::time::{Duration, Instant};

use super::limits::{Limits, Usage};
use super::problem::{Detail, Problem};
use super::test_set::{Test, tests};
use super::verdict::{Execution, Verdict};
use crate::i18n::Message;

/// Shrinking stops after this multiple of the time limit, or after `MIN_SHRINK_TIME` if that is
/// longer.
const SHRINK_TIME_FACTOR: u32 = 5;
const MIN_SHRINK_TIME: Duration = Duration::from_secs(10);

/// Runs the program on an input, and stops it at the limits.
pub type Runner<'a> = &'a mut dyn FnMut(&str, &Limits) -> io::Result<Execution>;

/// Tests one program on one problem.
pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    pub limits: Limits,
    pub runner: Runner<'a>,
    /// Called before each run of the program, to update a progress bar.
    pub on_progress: &'a mut dyn FnMut(TestPhase),
}

pub enum TestPhase {
    Testing { done: usize, all: usize },
    Shrinking { bytes: usize },
}

#[derive(Default)]
pub struct TestSummary {
    /// The number of tests run, including the one that failed.
    pub tests: usize,
    /// The most time and the most memory that any of them took.
    pub most_used: Usage,
    /// The number of the first test whose answer was right, but not on the lines that the statement
    /// asks for.
    pub wrong_lines: Option<usize>,
    /// A description of the first input that failed, and the result for the smallest input found
    /// that gets the same verdict.
    pub failure: Option<(Message, TestResult)>,
}

/// The result of running the program on one input.
pub struct TestResult {
    pub input: String,
    pub expected: String,
    pub run: Execution,
    pub verdict: Verdict,
}

impl TestSummary {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |(_, result)| result.verdict)
    }
}

impl Tester<'_> {
    pub fn run(mut self) -> io::Result<TestSummary> {
        let (tests, limits) = (tests(&self.problem.cases, self.seed), self.limits);
        let (all, mut summary) = (tests.len(), TestSummary::default());
        for Test { kind, input } in tests {
            (self.on_progress)(TestPhase::Testing { done: summary.tests, all });
            let mut result = self.test(input, &limits)?;
            // One slow run may be the machine's fault, as when a program is first read from disk.
            if result.verdict == Verdict::TimeLimit {
                result = self.test(result.input, &limits)?;
            }
            summary.tests += 1;
            summary.most_used = summary.most_used.max(result.run.usage);
            if result.verdict != Verdict::Accepted {
                summary.failure = Some((kind, self.shrink(result)?));
                break;
            }
            if summary.wrong_lines.is_none() && !result.run.has_the_lines_of(&result.expected) {
                summary.wrong_lines = Some(summary.tests);
            }
        }
        Ok(summary)
    }

    /// Runs the program once, and judges it by `limits`.
    fn test(&mut self, input: String, limits: &Limits) -> io::Result<TestResult> {
        let expected = self.problem.answer(&mut input.as_bytes(), Detail::AnswerOnly);
        let expected = expected.expect("an input within the judge's limits has an answer");
        let run = (self.runner)(&input, &self.limits.with_margin())?;
        Ok(TestResult { verdict: run.verdict(&expected, limits), input, expected, run })
    }

    fn shrink(&mut self, mut best: TestResult) -> io::Result<TestResult> {
        let deadline = Instant::now() + MIN_SHRINK_TIME.max(self.limits.time * SHRINK_TIME_FACTOR);
        // A smaller input must be clearly too slow, or the student might not see it happen again.
        let limits = self.limits.with_margin();
        let (problem, first, hasher) = (self.problem, best.input.clone(), RandomState::new());
        let (mut tried, mut error) = (HashSet::from([hasher.hash_one(&first)]), None);
        let mut fails = |input: &str| {
            if error.is_some() || Instant::now() > deadline {
                return None;
            }
            let is_new = tried.insert(hasher.hash_one(input));
            if !is_new || problem.check(&mut input.as_bytes()).is_err() {
                return Some(false);
            }
            (self.on_progress)(TestPhase::Shrinking { bytes: best.input.len() });
            let result = self.test(input.into(), &limits).map_err(|why| error = Some(why)).ok()?;
            let is_same = result.verdict == best.verdict;
            if is_same {
                best = result;
            }
            Some(is_same)
        };
        // Try the smallest valid input first. If the program fails on everything, this avoids
        // shrinking step by step, which can take seconds for each run.
        if first != problem.cases.smallest && fails(problem.cases.smallest) == Some(false) {
            (problem.cases.shrink)(&first, &mut fails);
        }
        error.map_or(Ok(best), Err)
    }
}
