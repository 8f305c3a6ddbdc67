//! Tests a program on one problem, from the samples to the largest inputs, until it fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

use super::problem::{Detail, Problem};
use super::verdict::{Execution, Verdict};
use crate::i18n::{Message, msg};
use crate::rules::seeded_rng;

/// Most bugs show up at these sizes, so many inputs are generated for each.
const TINY_SIZES: std::ops::RangeInclusive<u64> = 1..=12;
const INPUTS_PER_TINY_SIZE: usize = 16;
const MIDDLE_SIZES: [u64; 8] = [16, 24, 40, 64, 128, 250, 500, 1000];
const INPUTS_PER_MIDDLE_SIZE: usize = 2;

/// Shrinking stops after this multiple of the time limit, or after `MIN_SHRINK_TIME` if that is
/// longer.
const SHRINK_TIME_FACTOR: u32 = 5;
const MIN_SHRINK_TIME: Duration = Duration::from_secs(10);
/// When shrinking a timeout, the time limit is multiplied by this, so that the input reported is
/// clearly too slow rather than borderline.
const TIMEOUT_MARGIN: f64 = 1.5;

/// Runs the program on an input with a time limit.
pub type Runner<'a> = &'a mut dyn FnMut(&str, Duration) -> io::Result<Execution>;

/// Tests one program on one problem.
pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    pub time_limit: Duration,
    pub runner: Runner<'a>,
    /// Called before each run of the program, to update a progress bar.
    pub on_progress: &'a mut dyn FnMut(TestPhase),
}

pub enum TestPhase {
    Testing { done: usize, all: usize },
    Shrinking { bytes: usize },
}

pub struct TestSummary {
    /// The number of tests run, including the one that failed.
    pub tests: usize,
    pub slowest: Duration,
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

/// Returns the samples and the generated small inputs without duplicates, each with a description
/// of its kind.
fn short_inputs(problem: &Problem, seed: u64) -> Vec<(Message, String)> {
    let (cases, mut rng) = (&problem.cases, seeded_rng(seed, 1));
    let tiny = TINY_SIZES.flat_map(|size| repeat_n(size, INPUTS_PER_TINY_SIZE));
    let middle = MIDDLE_SIZES.into_iter().flat_map(|size| repeat_n(size, INPUTS_PER_MIDDLE_SIZE));
    let small = tiny.chain(middle).map(|size| (cases.small)(size, &mut rng));
    let small = [cases.smallest.into()].into_iter().chain(small);
    let samples = cases.samples.iter().map(|&input| (msg!("judge-kind-sample"), input.into()));
    let mut seen = HashSet::<String>::new();
    samples
        .chain(small.map(|input| (msg!("judge-kind-small"), input)))
        .filter(|(_, input): &(_, String)| seen.insert(input.clone()))
        .collect()
}

impl Tester<'_> {
    pub fn run(mut self) -> io::Result<TestSummary> {
        let (cases, mut rng) = (&self.problem.cases, seeded_rng(self.seed, 2));
        let short = short_inputs(self.problem, self.seed);
        let all = short.len() + cases.shapes;
        let largest = (0..cases.shapes).map(|shape| {
            let (shape, input) = (cases.largest)(shape, &mut rng);
            (msg!("judge-kind-largest", shape), input)
        });
        let mut slowest = Duration::ZERO;
        for (done, (kind, input)) in short.into_iter().chain(largest).enumerate() {
            (self.on_progress)(TestPhase::Testing { done, all });
            let result = self.test(input, self.time_limit)?;
            slowest = slowest.max(result.run.time);
            if result.verdict != Verdict::Accepted {
                let failure = Some((kind, self.shrink(result)?));
                return Ok(TestSummary { tests: done + 1, slowest, failure });
            }
        }
        Ok(TestSummary { tests: all, slowest, failure: None })
    }

    fn test(&mut self, input: String, time_limit: Duration) -> io::Result<TestResult> {
        let expected = self.problem.answer(&mut input.as_bytes(), Detail::AnswerOnly);
        let expected = expected.expect("an input within the judge's limits has an answer");
        let run = (self.runner)(&input, time_limit)?;
        Ok(TestResult { verdict: run.verdict(&expected), input, expected, run })
    }

    fn shrink(&mut self, mut best: TestResult) -> io::Result<TestResult> {
        let deadline = Instant::now() + MIN_SHRINK_TIME.max(self.time_limit * SHRINK_TIME_FACTOR);
        let time_limit = match best.verdict {
            Verdict::TimeLimit => self.time_limit.mul_f64(TIMEOUT_MARGIN),
            _ => self.time_limit,
        };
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
            let result =
                self.test(input.into(), time_limit).map_err(|why| error = Some(why)).ok()?;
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
