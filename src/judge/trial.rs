//! Tests a program on one problem, from the samples to the largest inputs, until it fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

use super::problem::{Detail, Problem};
use super::verdict::{Run, Verdict};
use crate::i18n::{Message, msg};
use crate::rules::seeded_rng;

/// Most bugs show up at these sizes, so many inputs are generated for each.
const TINY_SIZES: std::ops::RangeInclusive<u64> = 1..=12;
const INPUTS_OF_A_TINY_SIZE: usize = 16;
const MIDDLE_SIZES: [u64; 8] = [16, 24, 40, 64, 128, 250, 500, 1000];
const INPUTS_OF_A_MIDDLE_SIZE: usize = 2;

/// Shrinking stops after this multiple of the time limit, or after `MIN_SHRINK_TIME` if that is
/// longer.
const PATIENCE_IN_LIMITS: u32 = 5;
const LEAST_PATIENCE: Duration = Duration::from_secs(10);
/// When shrinking a timeout, the time limit is multiplied by this, so that the input reported is
/// clearly too slow rather than borderline.
const CLEARLY_TOO_SLOW: f64 = 1.5;

/// Runs the program on an input with a time limit.
pub type Runner<'a> = &'a mut dyn FnMut(&str, Duration) -> io::Result<Run>;

/// Tests one program on one problem.
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    pub time_limit: Duration,
    pub run: Runner<'a>,
    /// Called before each run of the program, to update a progress bar.
    pub watch: &'a mut dyn FnMut(Stage),
}

pub enum Stage {
    Testing { done: usize, all: usize },
    Shrinking { bytes: usize },
}

pub struct Outcome {
    /// The number of tests run, including the one that failed.
    pub tests: usize,
    pub slowest: Duration,
    /// A description of the first input that failed, and the result for the smallest input found
    /// that gets the same verdict.
    pub failure: Option<(Message, Attempt)>,
}

/// The result of running the program on one input.
pub struct Attempt {
    pub input: String,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |(_, attempt)| attempt.verdict)
    }
}

/// Returns the samples and the generated small inputs without duplicates, each with a description
/// of its kind.
fn short_inputs(problem: &Problem, seed: u64) -> Vec<(Message, String)> {
    let (cases, mut rng) = (&problem.cases, seeded_rng(seed, 1));
    let tiny = TINY_SIZES.flat_map(|size| repeat_n(size, INPUTS_OF_A_TINY_SIZE));
    let middle = MIDDLE_SIZES.into_iter().flat_map(|size| repeat_n(size, INPUTS_OF_A_MIDDLE_SIZE));
    let small = tiny.chain(middle).map(|size| (cases.small)(size, &mut rng));
    let small = [cases.least.into()].into_iter().chain(small);
    let samples = cases.samples.iter().map(|&input| (msg!("judge-kind-sample"), input.into()));
    let mut seen = HashSet::<String>::new();
    samples
        .chain(small.map(|input| (msg!("judge-kind-small"), input)))
        .filter(|(_, input): &(_, String)| seen.insert(input.clone()))
        .collect()
}

impl Trial<'_> {
    pub fn hold(mut self) -> io::Result<Outcome> {
        let (cases, mut rng) = (&self.problem.cases, seeded_rng(self.seed, 2));
        let short = short_inputs(self.problem, self.seed);
        let all = short.len() + cases.shapes;
        let largest = (0..cases.shapes).map(|shape| {
            let (shape, input) = (cases.largest)(shape, &mut rng);
            (msg!("judge-kind-largest", shape), input)
        });
        let mut slowest = Duration::ZERO;
        for (done, (kind, input)) in short.into_iter().chain(largest).enumerate() {
            (self.watch)(Stage::Testing { done, all });
            let attempt = self.attempt(input, self.time_limit)?;
            slowest = slowest.max(attempt.run.time);
            if attempt.verdict != Verdict::Accepted {
                let failure = Some((kind, self.shrink(attempt)?));
                return Ok(Outcome { tests: done + 1, slowest, failure });
            }
        }
        Ok(Outcome { tests: all, slowest, failure: None })
    }

    fn attempt(&mut self, input: String, time_limit: Duration) -> io::Result<Attempt> {
        let expected = self.problem.answer(&mut input.as_bytes(), Detail::AnswerOnly);
        let expected = expected.expect("an input within the judge's limits has an answer");
        let run = (self.run)(&input, time_limit)?;
        Ok(Attempt { verdict: run.verdict(&expected), input, expected, run })
    }

    fn shrink(&mut self, mut best: Attempt) -> io::Result<Attempt> {
        let deadline = Instant::now() + LEAST_PATIENCE.max(self.time_limit * PATIENCE_IN_LIMITS);
        let time_limit = match best.verdict {
            Verdict::TimeLimit => self.time_limit.mul_f64(CLEARLY_TOO_SLOW),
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
            (self.watch)(Stage::Shrinking { bytes: best.input.len() });
            let attempt =
                self.attempt(input.into(), time_limit).map_err(|why| error = Some(why)).ok()?;
            let is_same = attempt.verdict == best.verdict;
            if is_same {
                best = attempt;
            }
            Some(is_same)
        };
        // Try the smallest valid input first. If the program fails on everything, this avoids
        // shrinking step by step, which can take seconds for each run.
        if first != problem.cases.least && fails(problem.cases.least) == Some(false) {
            (problem.cases.shrink)(&first, &mut fails);
        }
        error.map_or(Ok(best), Err)
    }
}
